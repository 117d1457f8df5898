func.func @f(%x: i32) {
  %once = vector.broadcast of %x : i32
  %twice = vector.broadcast of %once : i32
  vector.load with %twice
  return
}
