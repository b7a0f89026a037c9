package galley

// Deployed implements [game.Deployer].
func (s *State) Deployed() bool { return s.Phase > Deploying }
