func.func @constants() -> (index, index, i1) {
  %size = index.sizeof
  %n = index.constant -3
  %yes = index.bool.constant true
  return %size, %n, %yes : index, index, i1 // gives: 64, -3, true
}

func.func @casts_to_any_integer() -> (si8, ui8, i128, i128, index) {
  %n = index.constant -3
  %a = index.casts %n : index to si8
  %b = index.castu %n : index to ui8
  %c = index.casts %n : index to i128
  %d = index.castu %n : index to i128
  %e = index.casts %d : i128 to index
  return %a, %b, %c, %d, %e : si8, ui8, i128, i128, index // gives: -3, 253, -3, 18446744073709551613, -3
}
