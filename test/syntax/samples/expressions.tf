# One of each form of expression. The parser's tests also mutate this file.
locals {
  numbers   = [0, 1.5, 2e3, 4.5E-2, 007, -1]
  constants = [true, false, null]
  logic     = !a || b && c == d != (e < f) && g <= h || i > j && k >= l
  sums      = a + b * -c - d / e % f // a comment
  choice    = a ? b : c ? d /* inline */ : e
  steps     = a.b[0].c["d"].1.e[f.g]
  splats    = [a[*].b[0].c, a.*.b.0[1], a[*].b[*].c, f(a)[*]]
  calls     = [f(), f(a, b,), f(a, [b]...), provider::aws::arn_parse(a)]
  object = {
    a = 1, "b" : 2
    (c)     = { d = [] }
    "e${f}" = 3, # why

    null = 4
  }
  loops = [
    [for v in a : v.b if v.c],
    { for k, v in a : k => v... if k != "" },
    {
      for v in a :
      v.name => v
    },
  ]
  größe-1 = (
    a
    ? b
    : c
  )
}

resource "terraform_data" bare {
  empty {}
  one "label" { a = 1 }
  dynamic "rule" {
    for_each = a
    content {
      b = rule.value
    }
  }
}
