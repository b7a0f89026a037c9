package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	mrand "math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"punica/internal/match"
	"punica/internal/store"
)

// DefaultAddr is where the server listens unless it is told otherwise: on this computer alone.
const DefaultAddr = "127.0.0.1:7218"

// KeyFile is the name, in the data folder, of the file that holds the host key.
const KeyFile = "host.key"

// Config is what a server needs.
type Config struct {
	// Addr is HOST:PORT, or empty for [DefaultAddr]. Port 0 takes any that is free.
	Addr    string
	DataDir string
	// Key is the host key. If it is empty, one is made and kept in the data folder.
	Key     string
	Library match.Library
	// URL is where players reach the server, if that is not Addr, as behind a reverse proxy.
	URL *url.URL
	// Webhook, if set, is told when a game waits for someone who is away, and when it ends.
	Webhook *url.URL
	// Dice, if set, decides all rolls, draws and whims in place of unforeseeable ones, so that a test repeats.
	// It must be safe for concurrent use.
	Dice mrand.Source
	// Log gets faults, and never a token. It may be nil.
	Log *slog.Logger
	// Ready, if set, is called with the host's link once the server answers.
	Ready func(link string)
}

// server holds what the routes share.
type server struct {
	*hall
	strangers strangers
	hostKey   [sha256.Size]byte
	// source is the library without the hall's shelf.
	source match.Library
	// names are the host names that requests may use, in lower case.
	names []string
	// url returns where other devices reach the server, or "".
	url func() string
}

// Run serves until ctx ends, and then returns nil once the moves in hand are stored.
func Run(ctx context.Context, cfg Config) (err error) {
	addr := cmp.Or(cfg.Addr, DefaultAddr)
	name, _, err := net.SplitHostPort(addr)
	if err != nil {
		return fmt.Errorf("%q is not an address: give --addr as HOST:PORT, such as %s", addr, DefaultAddr)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("cannot serve on %s (%w): if Punica is already running, use the link that it printed; "+
			"otherwise choose another address or port with --addr", addr, cmp.Or(errors.Unwrap(err), err))
	}
	defer listener.Close()
	log, lost := cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)), lostDatabase(cfg.DataDir)
	games, err := store.Open(cfg.DataDir)
	if err != nil {
		return err
	}
	if lost {
		log.Warn("The database was empty or missing, so Punica starts with no games. If it held some, stop Punica, "+
			"put your backup of "+store.FileName+" and "+KeyFile+" in an empty folder, and start with --data on that folder.",
			"database", filepath.Join(cfg.DataDir, store.FileName))
	}
	defer func() { err = errors.Join(err, games.Close()) }()
	key := strings.TrimSpace(cfg.Key)
	if key == "" {
		if key, err = keptKey(filepath.Join(cfg.DataDir, KeyFile)); err != nil {
			return fmt.Errorf("cannot keep the host key (%w): make that file writable, or choose another folder with --data", err)
		}
	}

	s := &server{strangers: newStrangers(), hostKey: sha256.Sum256([]byte(key)), names: []string{strings.ToLower(name)}}
	s.url = func() string { return outerURL(cfg.URL, name, listener.Addr()) }
	if cfg.URL != nil {
		s.names = append(s.names, strings.ToLower(cfg.URL.Hostname()))
	}
	s.source = withSaved(cfg)
	s.hall = openHall(games, s.source, log, newWebhook(cfg.Webhook, s.url), cfg.Dice)
	defer s.close()
	web := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       transferTimeout,
		WriteTimeout:      transferTimeout,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxBody,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	web.RegisterOnShutdown(s.stop)
	served := make(chan error, 1)
	go func() { served <- web.Serve(listener) }()
	if cfg.Ready != nil {
		cfg.Ready(link(name, listener.Addr(), key))
	}
	select {
	case err := <-served:
		return err
	case <-ctx.Done():
	}
	// A browser's spare connection would hold Shutdown for seconds; a move takes far less than this.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if web.Shutdown(grace) != nil {
		return web.Close()
	}
	return nil
}

// lostDatabase reports a database of no bytes, or a host key without one. Neither is refused:
// a first start that is killed leaves the one, and a host who clears the games away the other.
func lostDatabase(dir string) bool {
	if database, err := os.Stat(filepath.Join(dir, store.FileName)); err == nil {
		return database.Size() == 0
	}
	_, err := os.Stat(filepath.Join(dir, KeyFile))
	return err == nil
}

// link returns the host's link. The key is in its fragment, which a browser sends to nobody.
func link(name string, addr net.Addr, key string) string {
	if name == "" || net.ParseIP(name).IsUnspecified() {
		name = "127.0.0.1"
	}
	_, port, _ := net.SplitHostPort(addr.String())
	return "http://" + net.JoinHostPort(name, port) + "/#key=" + url.QueryEscape(key)
}

// keptKey reads the host key, making one the first time.
func keptKey(path string) (string, error) {
	data, err := os.ReadFile(path)
	if key := strings.TrimSpace(string(data)); key != "" || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	key := rand.Text()
	return key, os.WriteFile(path, []byte(key+"\n"), 0o600)
}
