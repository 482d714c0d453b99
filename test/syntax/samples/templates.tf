# One of each form of template. The parser's tests also mutate this file.
locals {
  escapes = "a\n\t\"\\ \u00e9 \U0001F600 $${b} %%{c} $ % $$ é 😀"
  nested  = "a${b}c${f("d${e}", { g = "}" })}"
  whole   = "${a}"
  trimmed = "a ${~b~} c %{~if d~} e %{else} f %{endif}"
  loop    = "%{for k, v in a}${k}=${v},%{endfor}"
  plain   = <<EOT
a "b" \c
  ${d}EOT
EOT
  indented = <<-END
    %{ for v in a ~}
      - ${v}

    %{ endfor ~}
    $${b}
  END
  argument = f(<<A
${<<B
inner
B
}
A
  , 1)
}
