// The package is not called complex, which would hide Go's function of that name.
//
// A rewrite that holds only for real numbers, such as (z - w) + w to z, needs the fastmath flags that allow it.
package complexes
