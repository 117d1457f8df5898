package ods

import (
	"cmp"
	"regexp"

	"github.com/odsgen/odsgen/tdparse"
)

// A dialect whose Go cannot be imported is known by its text alone: its types are ir.OpaqueTypes.

// textName returns the name by which a TypeDef or AttrDef is tested.
func textName(r record) string {
	return ownerOf(r).text("name") + "." + cmp.Or(r.text("mnemonic"), exportedName(r.text("cppClassName")))
}

var angledParameter = regexp.MustCompile("^\\(?\\s*`<`\\s*\\$\\w+\\s*\\^?\\s*`>`\\s*(\\)\\?)?$")

// soleNumber describes a type that is written as its mnemonic and one integer in angle brackets.
// absent is the value that is written as nothing, if there is one.
func soleNumber(r record) (name string, absent Code, ok bool) {
	params := r.dag("parameters").Args
	if !r.isA("TypeDef") || len(params) != 1 || params[0].Name == nil || !angledParameter.MatchString(r.text("assemblyFormat")) {
		return "", "", false
	}
	spec := asRecord(params[0].Value)
	cppType := spec.text("cppType")
	if text, isText := params[0].Value.(*tdparse.String); isText {
		cppType = text.Text
	}
	if x := parseCpp(spec.text("defaultValue"), r.Pos); x != nil && x.kind == cppNumber {
		absent = Code(x.text)
	}
	return params[0].Name.Text, absent, integers[cppName(cppType)].bits > 0
}

var decimal = regexp.MustCompile(`^\d{1,18}$`)

// foreignType makes the type of a TypeDef, if its text is plain enough to be written here.
func foreignType(r record, args []term) (term, bool) {
	body := r.text("mnemonic")
	if !r.isA("TypeDef") || body == "" || ownerOf(r).text("name") == "builtin" {
		return term{}, false
	}
	if _, absent, isNumbered := soleNumber(r); isNumbered && len(args) == 1 && decimal.MatchString(string(args[0].code)) {
		if args[0].code != absent {
			body += "<" + string(args[0].code) + ">"
		}
	} else if isBare := len(r.dag("parameters").Args) == 0 && r.text("assemblyFormat") == ""; len(args) > 0 || !isBare && (!isNumbered || absent == "") {
		return term{}, false
	}
	return term{code: Go("ir.OpaqueTypeOf($0, $1)", Quote(ownerOf(r).text("name")), Quote(body)), kind: kindType}, true
}

// foreignParameter translates the getter of a type's sole number.
func foreignParameter(r record, x term, getter string) (term, bool) {
	name, absent, ok := soleNumber(r)
	if !ok || x.kind != kindType || exportedName(name) != accessorName(getter) || absent != "" && !decimal.MatchString(string(absent)) {
		return term{}, false
	}
	return term{code: Go("pred.NumberIn($0, $1)", x.code, cmp.Or(absent, "0")), kind: kindInt}, true
}
