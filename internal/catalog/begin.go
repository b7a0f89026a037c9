package catalog

// invitations are the scenarios that a newcomer is offered first, each with its reason.
var invitations = map[string]string{
	"himera":        "Your first battle",
	"solo-campaign": "Your first campaign",
	"hannibal":      "The whole war",
}
