package tdparse_test

import (
	"fmt"
	"os"
	"testing/fstest"

	"github.com/odsgen/odsgen/tdparse"
)

func Example() {
	loader := tdparse.Loader{Builtin: fstest.MapFS{"shapes.td": {Data: []byte(`
		class Square<int side> { int area = !mul(side, side); }
		foreach n = [2, 3] in def S#n : Square<n>;`)}}}
	records, diagnostics := loader.LoadBuiltin("shapes.td")
	diagnostics.Print(os.Stdout)
	for _, r := range records.Defs {
		fmt.Println(r.Name, r.IsA("Square"), r.Field("area").Value)
	}
	// Output:
	// S2 true 4
	// S3 true 9
}
