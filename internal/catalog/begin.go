package catalog

// invitations are the scenarios that a newcomer is offered first, each with its reason.
var invitations = map[string]string{
	"first-battle":  "Learn by playing",
	"himera":        "A full battle",
	"solo-campaign": "Your first campaign",
	"hannibal":      "The whole war",
}
