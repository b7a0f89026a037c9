package game

// The two settings that every standing order has.
const (
	// AskMe makes the game wait for the person.
	AskMe = "ask"
	// Judge leaves the answer to the computer.
	Judge = "judge"
)

// Standing describes the questions that a person may settle in advance, chiefly those asked out of turn.
type Standing[A comparable] interface {
	// Orders lists the rule set's standing orders.
	Orders() []Order
	// Topics returns the orders that bear on a question. The keys depend on public facts alone.
	Topics(Question[A]) []Topic
	// Obeys reports whether an answer agrees with one of an order's fixed settings.
	Obeys(q Question[A], a A, key, setting string) bool
}

// Order is one standing order.
type Order struct {
	Key, Title, Help, Rule string
	// Fixed lists the settings besides AskMe and Judge, such as "always".
	Fixed []Setting
	// Solo is the setting at the start of a game against the computer, and Shared of one between people.
	Solo, Shared string
}

// Setting is one value of a standing order.
type Setting struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Topic is a standing order that bears on the question in hand.
type Topic struct {
	Key string
	// Moot is a secret: the seat has no real choice under this order, as when it lacks the card.
	Moot bool
	// Settle is the key of a [SettleOrder], if the question only readies a battle: it is not asked while that order is [HandsOff].
	Settle string
}
