package match

// list is a sequence that shares its past with the lists it grew from. Nil is the empty list.
type list[T any] struct {
	// The items are those of base, then those of bale if there is one, then last.
	base *list[T]
	bale func() []T
	last T
	n    int
}

func (l *list[T]) len() int {
	if l == nil {
		return 0
	}
	return l.n
}

func (l *list[T]) push(items ...T) *list[T] {
	for _, item := range items {
		l = &list[T]{base: l, last: item, n: l.len() + 1}
	}
	return l
}

// prev returns the list without its last item.
func (l *list[T]) prev() *list[T] {
	if l.bale == nil {
		return l.base
	}
	return l.base.push(l.bale()...)
}

// after returns the items that follow the first n.
func (l *list[T]) after(n int) []T {
	items := make([]T, l.len()-n)
	for ; l.len() > n; l = l.prev() {
		items[l.n-n-1] = l.last
	}
	return items
}

// first returns the list as it was with n items.
func (l *list[T]) first(n int) *list[T] {
	for l.len() > n {
		if l.base.len() >= n {
			l = l.base
		} else {
			l = l.prev()
		}
	}
	return l
}

// shared counts items at the start of l that o has too. It leaves out those of a bale that only one has whole.
func (l *list[T]) shared(o *list[T]) int {
	for l != o {
		if l.len() > o.len() {
			l = l.base
		} else {
			o = o.base
		}
	}
	return l.len()
}
