package catalog

import "punica/internal/scenario"

// Settings returns the values in force in a scenario's text, with any mistakes in it.
func (Library) Settings(source string, overrides ...scenario.Override) (*scenario.Settings, error) {
	return reader.Settings(source, overrides...)
}
