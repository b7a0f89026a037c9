package catalog

import (
	"encoding/json"
	"fmt"
	"sync"

	"punica/internal/scenario"
	"punica/scenarios"
)

// balances holds the measured balance of the built-in scenarios, by id. A test keeps it current.
var balances = sync.OnceValue(func() (all map[string]*scenario.Balance) {
	if err := json.Unmarshal(scenarios.Balance, &all); err != nil {
		panic(fmt.Sprintf("catalog: scenarios/balance.json is faulty: %v", err))
	}
	return all
})

// Measured returns a built-in scenario's recorded balance, or nil if it has none or has changed since.
func Measured(id, source string) *scenario.Balance {
	balance := balances()[id]
	if balance == nil {
		return nil
	}
	if now, err := scenario.Fingerprint(source); err != nil || now != balance.Fingerprint {
		return nil
	}
	return balance
}
