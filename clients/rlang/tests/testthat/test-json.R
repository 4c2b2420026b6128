test_that("values are read and written exactly", {
  cases <- list(
    "{}" = json_object(),
    "[]" = list(),
    "[1]" = list(1L),
    '{"a":null,"b":[null]}' = list(a = NULL, b = list(NULL)),
    '{"":1}' = json_object(1L),
    "-2147483648" = -2^31,
    "9007199254740991" = 2^53 - 1,
    "9007199254740992" = big_integer("9007199254740992"),
    '["9007199254740993",9007199254740993]' =
      list("9007199254740993", big_integer("9007199254740993")),
    "0.1" = 0.1,
    "0.30000000000000004" = 0.1 + 0.2,
    "9007199254740992.0" = 2^53,
    '"\\\\u0000"' = "\\u0000"
  )
  for (json in names(cases)) {
    expect_identical(from_json(json), cases[[json]])
    expect_identical(to_json(cases[[json]]), json)
  }
})

test_that("random doubles come back unchanged", {
  set.seed(1)
  values <- stats::runif(2000, -1, 1) * 10^sample(-300:300, 2000, replace = TRUE)
  expect_identical(unlist(from_json(to_json(values))), values)
})

test_that("vectors and common classes are written as documented", {
  expect_identical(to_json(list(1, 1:2, I(1), character(), c(a = 1))), '[1,[1,2],[1],[],{"a":1}]')
  expect_identical(to_json(I(list(1))), "[1]")
  expect_identical(to_json(big_integer(c("1", "-2"))), "[1,-2]")
  expect_identical(to_json(factor(c("b", "a"))), '["b","a"]')
  expect_identical(to_json(as.Date("2026-01-02")), '"2026-01-02"')
  expect_identical(to_json(.POSIXct(1767229323.000004)), '"2026-01-01T01:02:03.000004+00:00"')
  expect_identical(to_json(iconv("\u00e9", "UTF-8", "latin1")), '"\u00e9"')
})

test_that("what JSON cannot hold is refused", {
  expect_error(to_json(list(NA)), "NA")
  expect_error(to_json(c("a", NA)), "NA")
  expect_error(to_json(NaN), "NaN")
  expect_error(to_json(Inf), "infinity")
  expect_error(to_json(.POSIXct(-Inf)), "infinity")
  expect_error(to_json(.Date(c(0, Inf))), "infinity")
  expect_error(to_json(rawToChar(as.raw(c(0xed, 0xa0, 0x80)))), "UTF-8")
  expect_error(to_json(list(a = 1, a = 2)), "same name")
  expect_error(to_json(diag(2)), "matrix")
  expect_error(to_json(data.frame(a = 1)), "data.frame")
  expect_error(to_json(list(sum)), "builtin")
  expect_error(to_json(list(expression(1))), "expression")
  expect_error(to_json(as.raw(1)), "raw")
  expect_error(big_integer("1.5"), class = "memory_invalid_value")
})

test_that("nesting has a limit", {
  nested <- function(levels) Reduce(function(inner, level) list(inner), seq_len(levels), 2^60)
  expect_identical(from_json(to_json(nested(200))), nested(200))
  expect_error(to_json(nested(300)), "256 levels")
})

test_that("what R cannot hold is refused", {
  expect_error(from_json('"a\\u0000b"'), "NUL")
  expect_error(from_json('"\\\\\\ud800"'), "surrogate")
  expect_error(from_json('{"\\uDC00": 1}'), "surrogate")
  expect_error(from_json(as.raw(c(0x22, 0xff, 0x22))), "UTF-8")
  expect_error(from_json("[1e999]"), "too large")
})
