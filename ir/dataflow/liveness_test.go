package dataflow_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/dataflow"
)

func TestLiveInAndOut(t *testing.T) {
	module := parse(`func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
		cf.br ^head(%x : i32)
	^head(%i: i32):
		cf.cond_br %c, ^body, ^exit
	^body:
		%next = scf.execute_region -> i32 { scf.yield %y : i32 }
		cf.br ^head(%next : i32)
	^exit:
		return %i : i32
	}`)
	blocks := slices.Collect(module.Region(0).Entry().First().Region(0).Blocks())
	c, y, i := blocks[0].Arg(0), blocks[0].Arg(2), blocks[1].Arg(0)
	blocks = append(blocks, blocks[2].First().Region(0).Entry())
	live := dataflow.FindLiveness(module)
	for n, want := range []struct{ in, out []*ir.Value }{
		{nil, []*ir.Value{c, y}},
		{[]*ir.Value{c, y}, []*ir.Value{c, y, i}},
		{[]*ir.Value{c, y}, []*ir.Value{c, y}},
		{[]*ir.Value{i}, nil},
		{[]*ir.Value{y}, nil},
	} {
		assert.True(t, slices.Equal(want.in, live.In(blocks[n])), "into block %d", n)
		assert.True(t, slices.Equal(want.out, live.Out(blocks[n])), "out of block %d", n)
	}
}

func TestIsLiveAfter(t *testing.T) {
	words := strings.NewReplacer("DEF", `%v = "t.def"() {mark} : () -> i32`, "USE", `"t.use"(%v) : (i32) -> ()`,
		"HERE", `"t.here"() {mark} : () -> ()`, "FOR", "scf.for %i = %n to %n step %n", ";", "\n")
	for body, want := range map[string]bool{
		"DEF; HERE; USE":                                  true,
		"DEF; USE; HERE":                                  false,
		"DEF; USE; HERE; scf.if %c { USE }":               true,
		"DEF; scf.if %c { USE }; HERE; scf.if %c { USE }": true,
		"DEF; scf.if %c { USE; HERE }":                    false,
		"DEF; scf.if %c { HERE } else { USE }":            false,
		"DEF; scf.if %c { HERE }; USE":                    true,
		"DEF; FOR { USE; HERE }":                          true,
		"DEF; FOR { USE; scf.if %c { HERE } }":            true,
		"DEF; USE; FOR { HERE }":                          false,
		"FOR { DEF; USE; HERE }":                          false,
		"DEF; scf.while : () -> () { USE; scf.condition(%c) } do { HERE; scf.yield }":  true,
		`DEF; "t.op"() ({ USE }, { HERE }) : () -> ()`:                                 true,
		"DEF; cf.br ^a; ^a: USE; HERE; cf.cond_br %c, ^a, ^b; ^b:":                     true,
		"cf.br ^a; ^a: DEF; USE; HERE; cf.cond_br %c, ^a, ^b; ^b:":                     false,
		"DEF; cf.cond_br %c, ^a, ^b; ^a: HERE; return; ^b: USE":                        false,
		"DEF; scf.execute_region { cf.br ^b; ^a: USE; scf.yield; ^b: HERE; cf.br ^a }": true,
		"DEF; scf.execute_region { USE; HERE; scf.if %c { USE }; scf.yield }":          true,
	} {
		module := parse("func.func @f(%c: i1, %n: index) {\n" + words.Replace(body) + "\nreturn\n}")
		ops := marked(module)
		assert.Equal(t, want, dataflow.FindLiveness(module).IsLiveAfter(ops[0].Result(0), ops[1]), body)
	}
}
