package ir

import (
	"strconv"
	"strings"
)

// valueName is %text, %number or %textnumber. Results that share a name are told apart as %name#member.
type valueName struct {
	text         string
	number       int32 // -1 if there is none.
	member, size int32
}

// counters is how far the numbering has got.
type counters struct{ value, argument, conflict int32 }

// nameScope is the suggested names taken in a region. A nested region may not take them again.
type nameScope struct {
	outer *nameScope
	taken *takenNames // Shared by the scopes of one namer; nil until this one takes a name.
}

// takenNames says which scopes have each name. Most names have one, which a single lookup finds at any depth.
type takenNames struct {
	only   map[string]*nameScope // Nil for a name that several scopes have.
	shared map[takenName]bool
}

func (t *takenNames) add(scope *nameScope, name string) {
	if first, known := t.only[name]; known {
		t.only[name], t.shared[takenName{first, name}], t.shared[takenName{scope, name}] = nil, true, true
	} else {
		t.only[name] = scope
	}
	scope.taken = t
}

type takenName struct {
	scope *nameScope
	name  string
}

// namer names values as MLIR does: a region's own values first, then each nested region's,
// starting again from where the outer one ended. In the generic form no number is used twice.
// Each isolated op has its own namer, made when the op is printed and dropped afterwards.
type namer struct {
	outer   *namer
	generic bool
	values  map[*Value]valueName
	blocks  map[*Block]int
	taken   takenNames
	// waiting says where the numbering stood for each isolated op whose regions are not named yet.
	waiting map[*Op]pendingRegion
	counters
}

type pendingRegion struct {
	region *Region
	scope  *nameScope
	counters
}

func emptyNamer() *namer {
	return &namer{
		values: map[*Value]valueName{}, blocks: map[*Block]int{}, waiting: map[*Op]pendingRegion{},
		taken: takenNames{map[string]*nameScope{}, map[takenName]bool{}},
	}
}

// newNamer names what root can see, so that an op inside a function prints with that function's names.
func newNamer(root *Op, generic bool) *namer {
	top := root
	for top.Parent() != nil && !top.Has(IsolatedFromAbove) {
		top = top.Parent()
	}
	n, scope := emptyNamer(), &nameScope{}
	n.generic = generic
	n.nameResults(top, scope)
	n.nameRegions(top, scope)
	return n
}

// enterNames names the values inside op, if it is isolated.
func (p *Printer) enterNames(op *Op) {
	if op.rare == nil {
		return
	}
	start, ok := p.waiting[op]
	if !ok {
		return
	}
	inner := p.spare
	if p.spare = nil; inner == nil {
		inner = emptyNamer()
	}
	inner.outer, inner.counters = p.namer, start.counters
	inner.nameRegions(op, start.scope)
	p.namer = inner
}

// leaveNames keeps a small namer's tables for the next isolated op; clearing large ones would cost more.
func (p *Printer) leaveNames(outer *namer) {
	if inner := p.namer; inner != outer && len(inner.values) < 1024 {
		clear(inner.values)
		clear(inner.blocks)
		clear(inner.taken.only)
		clear(inner.taken.shared)
		clear(inner.waiting)
		p.spare = inner
	}
	p.namer = outer
}

func (n *namer) nameOf(v *Value) valueName {
	for ; n != nil; n = n.outer {
		if name, ok := n.values[v]; ok {
			return name
		}
	}
	return valueName{text: "<<unknown value>>", number: -1}
}

func (n *namer) blockNumber(b *Block) int { return n.blocks[b] }

func (n *namer) nameRegions(op *Op, scope *nameScope) {
	var stack []pendingRegion
	push := func(op *Op, scope *nameScope) {
		for _, r := range op.Regions() {
			stack = append(stack, pendingRegion{r, scope, n.counters})
		}
	}
	for push(op, scope); len(stack) > 0; {
		next := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !n.generic {
			n.counters = next.counters
		}
		scope := &nameScope{outer: next.scope}
		n.nameRegion(next.region, scope)
		for b := range next.region.Blocks() {
			for op := range b.Ops() {
				if !n.generic && isIsolated(op) {
					n.waiting[op] = pendingRegion{nil, scope, n.counters}
				} else {
					push(op, scope)
				}
			}
		}
	}
}

func (n *namer) nameRegion(r *Region, scope *nameScope) {
	argNamer, _ := r.op.View().(ArgNamer)
	number := 0
	for b := range r.Blocks() {
		if number > 0 {
			n.blocks[b] = number
		}
		for _, arg := range b.args {
			var suggested string
			if argNamer != nil && !n.generic {
				suggested = argNamer.ArgName(arg)
			}
			if suggested == "" && number == 0 {
				n.values[arg] = valueName{text: "arg", number: n.argument}
				n.argument++
			} else {
				n.values[arg] = n.fresh(suggested, scope)
			}
		}
		for op := range b.Ops() {
			n.nameResults(op, scope)
		}
		number++
	}
}

func (n *namer) nameResults(op *Op, scope *nameScope) {
	if len(op.results) == 0 {
		return
	}
	suggest := func(int) string { return "" }
	if namer, ok := op.View().(ResultNamer); ok && !n.generic {
		suggest = namer.ResultName
	} else if op.info.ResultNames != nil && !n.generic {
		suggest = op.declaredResultName
	}
	for start := 0; start < len(op.results); {
		end := start + 1
		for end < len(op.results) && suggest(end) == "" {
			end++
		}
		name := n.fresh(suggest(start), scope)
		for name.size = int32(end - start); start < end; start++ {
			n.values[&op.results[start]] = name
			name.member++
		}
	}
}

func (op *Op) declaredResultName(i int) string {
	for g, name := range op.info.ResultNames {
		if op.ResultIn(g) == &op.results[i] {
			return name
		}
	}
	return ""
}

// fresh returns the suggested name, made legal and unique, or else the next number.
func (n *namer) fresh(suggested string, scope *nameScope) valueName {
	if suggested == "" {
		n.value++
		return valueName{number: n.value - 1}
	}
	base := legalName(suggested)
	name := base
	for scope.has(name) {
		name = base + "_" + strconv.Itoa(int(n.conflict))
		n.conflict++
	}
	n.taken.add(scope, name)
	return valueName{text: name, number: -1}
}

func (s *nameScope) has(name string) bool {
	if digits, ok := strings.CutPrefix(name, "arg"); ok && digits != "" && span(digits, 0, classDigit) == len(digits) {
		return true // Kept for the arguments of entry blocks.
	}
	var table *takenNames
	var only *nameScope
	for known := false; s != nil; s = s.outer {
		if s.taken == nil {
			continue
		} else if s.taken != table {
			table = s.taken
			only, known = table.only[name]
		}
		if only == s || known && only == nil && table.shared[takenName{s, name}] {
			return true
		}
	}
	return false
}

func legalName(name string) string {
	if charClass[name[0]]&classDigit != 0 {
		name = "_" + name
	}
	if span(name, 0, classSuffix) == len(name) {
		return name
	}
	var legal []byte
	for _, c := range []byte(name) {
		switch {
		case charClass[c]&classSuffix != 0:
			legal = append(legal, c)
		case c == ' ':
			legal = append(legal, '_')
		default:
			legal = append(legal, strings.ToUpper(strconv.FormatUint(uint64(c), 16))...)
		}
	}
	if charClass[legal[0]]&classDigit != 0 { // An escape. MLIR prints it as it is, and then cannot read it.
		return "_" + string(legal)
	}
	return string(legal)
}
