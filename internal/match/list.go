package match

// list is a sequence that shares its past with the lists it grew from. Nil is the empty list.
type list[T any] struct {
	prev *list[T]
	n    int
	last T
}

func (l *list[T]) len() int {
	if l == nil {
		return 0
	}
	return l.n
}

func (l *list[T]) push(item T) *list[T] { return &list[T]{l, l.len() + 1, item} }

// after returns the items that follow the first n.
func (l *list[T]) after(n int) []T {
	items := make([]T, l.len()-n)
	for ; l.len() > n; l = l.prev {
		items[l.n-n-1] = l.last
	}
	return items
}

// first returns the list as it was with n items.
func (l *list[T]) first(n int) *list[T] {
	for l.len() > n {
		l = l.prev
	}
	return l
}

// shared counts the items at the start of l that o has too.
func (l *list[T]) shared(o *list[T]) int {
	for l != o {
		if l.len() > o.len() {
			l = l.prev
		} else {
			o = o.prev
		}
	}
	return l.len()
}
