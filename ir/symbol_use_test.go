package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// linkAttr is a dialect's own attribute, #own.link<@name, inner>, that writes a symbol's name itself.
type linkAttr struct {
	name  string
	inner ir.Attribute
}

func (*linkAttr) AttrName() string { return "own.link" }
func (a *linkAttr) String() string { return ir.AttrText(a) }
func (a *linkAttr) PrintAttr(p *ir.Printer) {
	p.Print("<")
	p.Symbol(a.name)
	p.Print(", ")
	p.Attr(a.inner)
	p.Print(">")
}

func symbolContext(allowStubs bool) *ir.Context {
	link := func(p *ir.Parser, _ ir.Type) ir.Attribute {
		p.Expect("<")
		name := p.Symbol()
		p.Expect(",")
		inner := p.Attr()
		p.Expect(">")
		return ir.Intern(linkAttr{name, inner})
	}
	own := &ir.Dialect{Name: "own", Attrs: map[string]func(*ir.Parser, ir.Type) ir.Attribute{"link": link}}
	c := ir.NewContext(builtin.Dialect(), own)
	c.AllowUnregistered, c.AllowStubs = true, allowStubs
	return c
}

// markedSymbol returns the op that has the attribute x.it.
func markedSymbol(root *ir.Op) *ir.Op {
	ops := slices.Collect(root.Walk())
	return ops[slices.IndexFunc(ops, func(op *ir.Op) bool { return op.Attr("x.it") != nil })]
}

const defineIt = `"x.def"() {sym_name = "IT", x.it} : () -> ()` + "\n"

// In each text, IT is what renaming must change. It is spelt "old" before, so any other "old" must stay.
func TestRenameReachesEveryMention(t *testing.T) {
	for name, text := range map[string]string{
		"plain":          defineIt + `"x.use"() {a = @IT, b = "@old", c = @older} : () -> ()`,
		"nested":         defineIt + `"x.use"() {a = [{b = [1, @IT]}]} : () -> ()`,
		"properties":     defineIt + `"x.use"() <{a = @IT}> : () -> ()`,
		"distinct":       defineIt + `"x.use"() {a = distinct[0]<@IT>, b = [distinct[0]<@IT>]} : () -> ()`,
		"result":         defineIt + `%0 = "x.use"() : () -> tuple<tensor<4xf32, @IT>, vector<2x!x.t<@IT>>>`,
		"block argument": defineIt + `"x.use"() ({ ^bb(%a: memref<f32, #x.space<@IT>>): "x.end"() : () -> () }) : () -> ()`,
		"function type":  defineIt + `"x.use"() {a = (!x.t<@IT>) -> memref<*xf32, {s = @IT}>} : () -> ()`,
		"dense":          defineIt + `"x.use"() {a = dense<1> : tensor<4xi32, @IT>} : () -> ()`,
		"location":       defineIt + `"x.use"() {a = loc(fused<@IT>["a"])} : () -> ()`,
		"text":           defineIt + `"x.use"() {a = #x.a<"@old", [@IT], @old2, @m::@old>} : () -> ()`,
		"own":            defineIt + `"x.use"() {a = #own.link<@IT, 1>, b = #own.link<@k, [@IT]>} : () -> ()`,
		"through a table": `module @m {` + defineIt + `"x.use"() {a = @IT} : () -> () }
			"x.def"() {sym_name = "old"} : () -> ()
			"x.use"() {a = @m::@IT, b = @old, c = #x.a<@m::@IT>} : () -> ()`,
		"a table": `module @IT attributes {x.it} { "x.def"() {sym_name = "old"} : () -> () }
			"x.use"() {a = @IT::@old, b = @IT} : () -> ()`,
		"hidden by an inner table": defineIt + `"x.use"() {a = @IT} : () -> ()
			module { "x.def"() {sym_name = "old"} : () -> ()  "x.use"() {a = @old} : () -> () }`,
		"on the table itself": `module attributes {x.a = @IT} {` + defineIt + `}`,
	} {
		for _, allowStubs := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				c := symbolContext(allowStubs)
				spelt := func(name string) *ir.Op {
					root, err := c.Parse("in", strings.ReplaceAll(text, "IT", name))
					require.NoError(t, err)
					return root
				}
				root := spelt("old")
				uses, it := ir.FindSymbolUses(root), markedSymbol(root)
				assert.True(t, uses.IsUsed(it))
				for _, next := range []string{"fresh", "again"} {
					require.NoError(t, uses.Rename(c, it, next))
					assert.Equal(t, spelt(next).String(), root.String())
					assert.Equal(t, slices.Collect(ir.FindSymbolUses(root).Of(it)), slices.Collect(uses.Of(it)))
				}
			})
		}
	}
}

func TestRenameReachesWhatAnAliasInKeptTextStandsFor(t *testing.T) {
	c := symbolContext(true)
	root, err := c.Parse("in", "#r = [@IT]\n"+defineIt+`"x.use"() {a = #x.a<@"IT", #r, @IT>} : () -> ()`)
	require.NoError(t, err)
	require.NoError(t, ir.FindSymbolUses(root).Rename(c, markedSymbol(root), "a b"))
	assert.Contains(t, root.String(), `#x.a<@"a b", [@"a b"], @"a b">`)
}

func TestRenameRefusesAndChangesNothing(t *testing.T) {
	const plainUse = defineIt + `"x.use"() {a = @IT} : () -> ()` + "\n"
	for want, text := range map[string]string{
		"which is taken":                 `"x.def"() {sym_name = "fresh"} : () -> ()`,
		"would change what @fresh means": `"x.use"() {a = @fresh} : () -> ()`,
		"cannot be rebuilt":              `"x.use"() {a = #own.link<@IT, distinct[0]<>>} : () -> ()`,
		"@IT may mean another symbol":    `module { "x.use"() {a = @IT} : () -> () }`,
		"may mean another": `"x.table"() ({
			"x.def"() {sym_name = "IT"} : () -> ()
			"x.use"() {a = @IT} : () -> () }) : () -> ()`,
	} {
		c := symbolContext(false)
		root, err := c.Parse("in", plainUse+text)
		require.NoError(t, err)
		before := root.String()
		require.ErrorContains(t, ir.FindSymbolUses(root).Rename(c, markedSymbol(root), "fresh"), want)
		assert.Equal(t, before, root.String())
	}
}

func TestSeesAllFollowsVisibility(t *testing.T) {
	for _, test := range []struct {
		table, visibility  string
		fromTop, fromTable bool
	}{
		{"@m", "public", false, false},
		{"@m", "private", true, true},
		{"@m", "nested", true, false},
		{"", "nested", true, true},
		{`@m attributes {sym_visibility = "private"}`, "nested", true, true},
	} {
		root, err := symbolContext(false).Parse("in", `module { module `+test.table+` {
			"x.def"() {sym_name = "f", sym_visibility = "`+test.visibility+`", x.it} : () -> () } }`)
		require.NoError(t, err)
		it := markedSymbol(root)
		assert.Equal(t, test.fromTop, ir.FindSymbolUses(root).SeesAll(it), test)
		assert.Equal(t, test.fromTable, ir.FindSymbolUses(it.Parent()).SeesAll(it), test)
	}
}

// Whatever text is kept, each mention that is found in it can be renamed, and is then found under its new name.
func FuzzRenameInKeptText(f *testing.F) {
	for _, body := range []string{`@IT`, `"@IT", @"IT"`, `@IT :: @b`, `@@IT@`, `@"\49T" -> [@IT::]`} {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		c := symbolContext(false)
		root, err := c.Parse("in", defineIt+`"x.use"() {a = #x.a<`+body+`>} : () -> ()`)
		if err != nil {
			return
		}
		uses, it := ir.FindSymbolUses(root), markedSymbol(root)
		if uses.Rename(c, it, "a b") == nil {
			assert.Equal(t, uses.IsUsed(it), ir.FindSymbolUses(root).IsUsed(it))
		}
	})
}
