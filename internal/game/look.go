package game

import "punica/internal/scene"

// Confider is a state that builds a seat's scene on the spectator's, so that the board is drawn once for all viewers.
type Confider interface {
	// Confide adds what a side alone may know. The result is the side's scene, and public is not changed.
	Confide(public scene.Scene, to Side) scene.Scene
}

// Look returns [Position.Scene] for a caller who will ask for several viewers.
func Look(p Position) func(scene.Viewer) scene.Scene {
	if p, ok := p.(interface {
		look() func(scene.Viewer) scene.Scene
	}); ok {
		return p.look()
	}
	return p.Scene
}

func (p *position[A]) look() func(scene.Viewer) scene.Scene { return lookAt(p.now) }
func (f fighting[A]) look() func(scene.Viewer) scene.Scene  { return f.within(Look(f.Position)) }

// lookAt returns the scenes of a state, which must not change while they are asked for.
func lookAt[A comparable](s State[A]) func(scene.Viewer) scene.Scene {
	confider, ok := s.(Confider)
	if !ok {
		return s.Scene
	}
	var public *scene.Scene
	return func(v scene.Viewer) scene.Scene {
		if public == nil {
			public = new(s.Scene(scene.Spectator))
		}
		if v == scene.Spectator {
			return *public
		}
		return confider.Confide(*public, Side(v))
	}
}
