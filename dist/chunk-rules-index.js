import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  children,
  staticPath,
  unwrap,
  visit
} from "./chunk-syntax-walk.js";
import {
  require_node_path
} from "./chunk-workspace-paths.js";
import {
  LIMITS,
  LimitError
} from "./chunk-syntax-limits.js";
import {
  __commonJS,
  __export,
  __reExport,
  __require,
  __toESM
} from "./chunk-runtime.js";

// builtin:node:buffer
var require_node_buffer = __commonJS({
  "builtin:node:buffer"(exports, module) {
    module.exports = __require("node:buffer");
  }
});

// src/values/marks.ts
var SENSITIVE = 1;
var EPHEMERAL = 2;
var MADE_UP = 4;
var FROM_PLAN = 8;
var SNAPSHOT = 16;
var CONCEALED = 128;
var ALL_MARKS = SENSITIVE | EPHEMERAL | MADE_UP | FROM_PLAN | SNAPSHOT | CONCEALED;
var ENGINE_MARKS = SENSITIVE | EPHEMERAL;
var UNPRINTABLE = SENSITIVE | EPHEMERAL | FROM_PLAN | CONCEALED;
var ourMarks = (marks) => marks & (MADE_UP | FROM_PLAN | CONCEALED) | (marks & ENGINE_MARKS ? CONCEALED : 0);
var HOLDS_UNKNOWN = 32;
var HOLDS_OPAQUE = 64;

// node_modules/decimal.js/decimal.mjs
var EXP_LIMIT = 9e15;
var MAX_DIGITS = 1e9;
var NUMERALS = "0123456789abcdef";
var LN10 = "2.3025850929940456840179914546843642076011014886287729760333279009675726096773524802359972050895982983419677840422862486334095254650828067566662873690987816894829072083255546808437998948262331985283935053089653777326288461633662222876982198867465436674744042432743651550489343149393914796194044002221051017141748003688084012647080685567743216228355220114804663715659121373450747856947683463616792101806445070648000277502684916746550586856935673420670581136429224554405758925724208241314695689016758940256776311356919292033376587141660230105703089634572075440370847469940168269282808481184289314848524948644871927809676271275775397027668605952496716674183485704422507197965004714951050492214776567636938662976979522110718264549734772662425709429322582798502585509785265383207606726317164309505995087807523710333101197857547331541421808427543863591778117054309827482385045648019095610299291824318237525357709750539565187697510374970888692180205189339507238539205144634197265287286965110862571492198849978748873771345686209167058";
var PI = "3.1415926535897932384626433832795028841971693993751058209749445923078164062862089986280348253421170679821480865132823066470938446095505822317253594081284811174502841027019385211055596446229489549303819644288109756659334461284756482337867831652712019091456485669234603486104543266482133936072602491412737245870066063155881748815209209628292540917153643678925903600113305305488204665213841469519415116094330572703657595919530921861173819326117931051185480744623799627495673518857527248912279381830119491298336733624406566430860213949463952247371907021798609437027705392171762931767523846748184676694051320005681271452635608277857713427577896091736371787214684409012249534301465495853710507922796892589235420199561121290219608640344181598136297747713099605187072113499999983729780499510597317328160963185950244594553469083026425223082533446850352619311881710100031378387528865875332083814206171776691473035982534904287554687311595628638823537875937519577818577805321712268066130019278766111959092164201989380952572010654858632789";
var DEFAULTS = {
  // These values must be integers within the stated ranges (inclusive).
  // Most of these values can be changed at run-time using the `Decimal.config` method.
  // The maximum number of significant digits of the result of a calculation or base conversion.
  // E.g. `Decimal.config({ precision: 20 });`
  precision: 20,
  // 1 to MAX_DIGITS
  // The rounding mode used when rounding to `precision`.
  //
  // ROUND_UP         0 Away from zero.
  // ROUND_DOWN       1 Towards zero.
  // ROUND_CEIL       2 Towards +Infinity.
  // ROUND_FLOOR      3 Towards -Infinity.
  // ROUND_HALF_UP    4 Towards nearest neighbour. If equidistant, up.
  // ROUND_HALF_DOWN  5 Towards nearest neighbour. If equidistant, down.
  // ROUND_HALF_EVEN  6 Towards nearest neighbour. If equidistant, towards even neighbour.
  // ROUND_HALF_CEIL  7 Towards nearest neighbour. If equidistant, towards +Infinity.
  // ROUND_HALF_FLOOR 8 Towards nearest neighbour. If equidistant, towards -Infinity.
  //
  // E.g.
  // `Decimal.rounding = 4;`
  // `Decimal.rounding = Decimal.ROUND_HALF_UP;`
  rounding: 4,
  // 0 to 8
  // The modulo mode used when calculating the modulus: a mod n.
  // The quotient (q = a / n) is calculated according to the corresponding rounding mode.
  // The remainder (r) is calculated as: r = a - n * q.
  //
  // UP         0 The remainder is positive if the dividend is negative, else is negative.
  // DOWN       1 The remainder has the same sign as the dividend (JavaScript %).
  // FLOOR      3 The remainder has the same sign as the divisor (Python %).
  // HALF_EVEN  6 The IEEE 754 remainder function.
  // EUCLID     9 Euclidian division. q = sign(n) * floor(a / abs(n)). Always positive.
  //
  // Truncated division (1), floored division (3), the IEEE 754 remainder (6), and Euclidian
  // division (9) are commonly used for the modulus operation. The other rounding modes can also
  // be used, but they may not give useful results.
  modulo: 1,
  // 0 to 9
  // The exponent value at and beneath which `toString` returns exponential notation.
  // JavaScript numbers: -7
  toExpNeg: -7,
  // 0 to -EXP_LIMIT
  // The exponent value at and above which `toString` returns exponential notation.
  // JavaScript numbers: 21
  toExpPos: 21,
  // 0 to EXP_LIMIT
  // The minimum exponent value, beneath which underflow to zero occurs.
  // JavaScript numbers: -324  (5e-324)
  minE: -EXP_LIMIT,
  // -1 to -EXP_LIMIT
  // The maximum exponent value, above which overflow to Infinity occurs.
  // JavaScript numbers: 308  (1.7976931348623157e+308)
  maxE: EXP_LIMIT,
  // 1 to EXP_LIMIT
  // Whether to use cryptographically-secure random number generation, if available.
  crypto: false
  // true/false
};
var inexact;
var quadrant;
var external = true;
var decimalError = "[DecimalError] ";
var invalidArgument = decimalError + "Invalid argument: ";
var precisionLimitExceeded = decimalError + "Precision limit exceeded";
var cryptoUnavailable = decimalError + "crypto unavailable";
var tag = "[object Decimal]";
var mathfloor = Math.floor;
var mathpow = Math.pow;
var isBinary = /^0b([01]+(\.[01]*)?|\.[01]+)(p[+-]?\d+)?$/i;
var isHex = /^0x([0-9a-f]+(\.[0-9a-f]*)?|\.[0-9a-f]+)(p[+-]?\d+)?$/i;
var isOctal = /^0o([0-7]+(\.[0-7]*)?|\.[0-7]+)(p[+-]?\d+)?$/i;
var isDecimal = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
var BASE = 1e7;
var LOG_BASE = 7;
var MAX_SAFE_INTEGER = 9007199254740991;
var LN10_PRECISION = LN10.length - 1;
var PI_PRECISION = PI.length - 1;
var P = { toStringTag: tag };
P.absoluteValue = P.abs = function() {
  var x = new this.constructor(this);
  if (x.s < 0) x.s = 1;
  return finalise(x);
};
P.ceil = function() {
  return finalise(new this.constructor(this), this.e + 1, 2);
};
P.clampedTo = P.clamp = function(min2, max2) {
  var k, x = this, Ctor = x.constructor;
  min2 = new Ctor(min2);
  max2 = new Ctor(max2);
  if (!min2.s || !max2.s) return new Ctor(NaN);
  if (min2.gt(max2)) throw Error(invalidArgument + max2);
  k = x.cmp(min2);
  return k < 0 ? min2 : x.cmp(max2) > 0 ? max2 : new Ctor(x);
};
P.comparedTo = P.cmp = function(y) {
  var i, j, xdL, ydL, x = this, xd = x.d, yd = (y = new x.constructor(y)).d, xs = x.s, ys = y.s;
  if (!xd || !yd) {
    return !xs || !ys ? NaN : xs !== ys ? xs : xd === yd ? 0 : !xd ^ xs < 0 ? 1 : -1;
  }
  if (!xd[0] || !yd[0]) return xd[0] ? xs : yd[0] ? -ys : 0;
  if (xs !== ys) return xs;
  if (x.e !== y.e) return x.e > y.e ^ xs < 0 ? 1 : -1;
  xdL = xd.length;
  ydL = yd.length;
  for (i = 0, j = xdL < ydL ? xdL : ydL; i < j; ++i) {
    if (xd[i] !== yd[i]) return xd[i] > yd[i] ^ xs < 0 ? 1 : -1;
  }
  return xdL === ydL ? 0 : xdL > ydL ^ xs < 0 ? 1 : -1;
};
P.cosine = P.cos = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.d) return new Ctor(NaN);
  if (!x.d[0]) return new Ctor(1);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + LOG_BASE;
  Ctor.rounding = 1;
  x = cosine(Ctor, toLessThanHalfPi(Ctor, x));
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(quadrant == 2 || quadrant == 3 ? x.neg() : x, pr, rm, true);
};
P.cubeRoot = P.cbrt = function() {
  var e, m, n, r, rep, s, sd, t, t3, t3plusx, x = this, Ctor = x.constructor;
  if (!x.isFinite() || x.isZero()) return new Ctor(x);
  external = false;
  s = x.s * mathpow(x.s * x, 1 / 3);
  if (!s || Math.abs(s) == 1 / 0) {
    n = digitsToString(x.d);
    e = x.e;
    if (s = (e - n.length + 1) % 3) n += s == 1 || s == -2 ? "0" : "00";
    s = mathpow(n, 1 / 3);
    e = mathfloor((e + 1) / 3) - (e % 3 == (e < 0 ? -1 : 2));
    if (s == 1 / 0) {
      n = "5e" + e;
    } else {
      n = s.toExponential();
      n = n.slice(0, n.indexOf("e") + 1) + e;
    }
    r = new Ctor(n);
    r.s = x.s;
  } else {
    r = new Ctor(s.toString());
  }
  sd = (e = Ctor.precision) + 3;
  for (; ; ) {
    t = r;
    t3 = t.times(t).times(t);
    t3plusx = t3.plus(x);
    r = divide(t3plusx.plus(x).times(t), t3plusx.plus(t3), sd + 2, 1);
    if (digitsToString(t.d).slice(0, sd) === (n = digitsToString(r.d)).slice(0, sd)) {
      n = n.slice(sd - 3, sd + 1);
      if (n == "9999" || !rep && n == "4999") {
        if (!rep) {
          finalise(t, e + 1, 0);
          if (t.times(t).times(t).eq(x)) {
            r = t;
            break;
          }
        }
        sd += 4;
        rep = 1;
      } else {
        if (!+n || !+n.slice(1) && n.charAt(0) == "5") {
          finalise(r, e + 1, 1);
          m = !r.times(r).times(r).eq(x);
        }
        break;
      }
    }
  }
  external = true;
  return finalise(r, e, Ctor.rounding, m);
};
P.decimalPlaces = P.dp = function() {
  var w, d = this.d, n = NaN;
  if (d) {
    w = d.length - 1;
    n = (w - mathfloor(this.e / LOG_BASE)) * LOG_BASE;
    w = d[w];
    if (w) for (; w % 10 == 0; w /= 10) n--;
    if (n < 0) n = 0;
  }
  return n;
};
P.dividedBy = P.div = function(y) {
  return divide(this, new this.constructor(y));
};
P.dividedToIntegerBy = P.divToInt = function(y) {
  var x = this, Ctor = x.constructor;
  return finalise(divide(x, new Ctor(y), 0, 1, 1), Ctor.precision, Ctor.rounding);
};
P.equals = P.eq = function(y) {
  return this.cmp(y) === 0;
};
P.floor = function() {
  return finalise(new this.constructor(this), this.e + 1, 3);
};
P.greaterThan = P.gt = function(y) {
  return this.cmp(y) > 0;
};
P.greaterThanOrEqualTo = P.gte = function(y) {
  var k = this.cmp(y);
  return k == 1 || k === 0;
};
P.hyperbolicCosine = P.cosh = function() {
  var k, n, pr, rm, len, x = this, Ctor = x.constructor, one2 = new Ctor(1);
  if (!x.isFinite()) return new Ctor(x.s ? 1 / 0 : NaN);
  if (x.isZero()) return one2;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + 4;
  Ctor.rounding = 1;
  len = x.d.length;
  if (len < 32) {
    k = Math.ceil(len / 3);
    n = (1 / tinyPow(4, k)).toString();
  } else {
    k = 16;
    n = "2.3283064365386962890625e-10";
  }
  x = taylorSeries(Ctor, 1, x.times(n), new Ctor(1), true);
  var cosh2_x, i = k, d8 = new Ctor(8);
  for (; i--; ) {
    cosh2_x = x.times(x);
    x = one2.minus(cosh2_x.times(d8.minus(cosh2_x.times(d8))));
  }
  return finalise(x, Ctor.precision = pr, Ctor.rounding = rm, true);
};
P.hyperbolicSine = P.sinh = function() {
  var k, pr, rm, len, x = this, Ctor = x.constructor;
  if (!x.isFinite() || x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + 4;
  Ctor.rounding = 1;
  len = x.d.length;
  if (len < 3) {
    x = taylorSeries(Ctor, 2, x, x, true);
  } else {
    k = 1.4 * Math.sqrt(len);
    k = k > 16 ? 16 : k | 0;
    x = x.times(1 / tinyPow(5, k));
    x = taylorSeries(Ctor, 2, x, x, true);
    var sinh2_x, d5 = new Ctor(5), d16 = new Ctor(16), d20 = new Ctor(20);
    for (; k--; ) {
      sinh2_x = x.times(x);
      x = x.times(d5.plus(sinh2_x.times(d16.times(sinh2_x).plus(d20))));
    }
  }
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(x, pr, rm, true);
};
P.hyperbolicTangent = P.tanh = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(x.s);
  if (x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + 7;
  Ctor.rounding = 1;
  return divide(x.sinh(), x.cosh(), Ctor.precision = pr, Ctor.rounding = rm);
};
P.inverseCosine = P.acos = function() {
  var x = this, Ctor = x.constructor, k = x.abs().cmp(1), pr = Ctor.precision, rm = Ctor.rounding;
  if (k !== -1) {
    return k === 0 ? x.isNeg() ? getPi(Ctor, pr, rm) : new Ctor(0) : new Ctor(NaN);
  }
  if (x.isZero()) return getPi(Ctor, pr + 4, rm).times(0.5);
  Ctor.precision = pr + 6;
  Ctor.rounding = 1;
  x = new Ctor(1).minus(x).div(x.plus(1)).sqrt().atan();
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.times(2);
};
P.inverseHyperbolicCosine = P.acosh = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (x.lte(1)) return new Ctor(x.eq(1) ? 0 : NaN);
  if (!x.isFinite()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(Math.abs(x.e), x.sd()) + 4;
  Ctor.rounding = 1;
  external = false;
  x = x.times(x).minus(1).sqrt().plus(x);
  external = true;
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.ln();
};
P.inverseHyperbolicSine = P.asinh = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite() || x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + 2 * Math.max(Math.abs(x.e), x.sd()) + 6;
  Ctor.rounding = 1;
  external = false;
  x = x.times(x).plus(1).sqrt().plus(x);
  external = true;
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.ln();
};
P.inverseHyperbolicTangent = P.atanh = function() {
  var pr, rm, wpr, xsd, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(NaN);
  if (x.e >= 0) return new Ctor(x.abs().eq(1) ? x.s / 0 : x.isZero() ? x : NaN);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  xsd = x.sd();
  if (Math.max(xsd, pr) < 2 * -x.e - 1) return finalise(new Ctor(x), pr, rm, true);
  Ctor.precision = wpr = xsd - x.e;
  x = divide(x.plus(1), new Ctor(1).minus(x), wpr + pr, 1);
  Ctor.precision = pr + 4;
  Ctor.rounding = 1;
  x = x.ln();
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.times(0.5);
};
P.inverseSine = P.asin = function() {
  var halfPi, k, pr, rm, x = this, Ctor = x.constructor;
  if (x.isZero()) return new Ctor(x);
  k = x.abs().cmp(1);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (k !== -1) {
    if (k === 0) {
      halfPi = getPi(Ctor, pr + 4, rm).times(0.5);
      halfPi.s = x.s;
      return halfPi;
    }
    return new Ctor(NaN);
  }
  Ctor.precision = pr + 6;
  Ctor.rounding = 1;
  x = x.div(new Ctor(1).minus(x.times(x)).sqrt().plus(1)).atan();
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.times(2);
};
P.inverseTangent = P.atan = function() {
  var i, j, k, n, px, t, r, wpr, x2, x = this, Ctor = x.constructor, pr = Ctor.precision, rm = Ctor.rounding;
  if (!x.isFinite()) {
    if (!x.s) return new Ctor(NaN);
    if (pr + 4 <= PI_PRECISION) {
      r = getPi(Ctor, pr + 4, rm).times(0.5);
      r.s = x.s;
      return r;
    }
  } else if (x.isZero()) {
    return new Ctor(x);
  } else if (x.abs().eq(1) && pr + 4 <= PI_PRECISION) {
    r = getPi(Ctor, pr + 4, rm).times(0.25);
    r.s = x.s;
    return r;
  }
  Ctor.precision = wpr = pr + 10;
  Ctor.rounding = 1;
  k = Math.min(28, wpr / LOG_BASE + 2 | 0);
  for (i = k; i; --i) x = x.div(x.times(x).plus(1).sqrt().plus(1));
  external = false;
  j = Math.ceil(wpr / LOG_BASE);
  n = 1;
  x2 = x.times(x);
  r = new Ctor(x);
  px = x;
  for (; i !== -1; ) {
    px = px.times(x2);
    t = r.minus(px.div(n += 2));
    px = px.times(x2);
    r = t.plus(px.div(n += 2));
    if (r.d[j] !== void 0) for (i = j; r.d[i] === t.d[i] && i--; ) ;
  }
  if (k) r = r.times(2 << k - 1);
  external = true;
  return finalise(r, Ctor.precision = pr, Ctor.rounding = rm, true);
};
P.isFinite = function() {
  return !!this.d;
};
P.isInteger = P.isInt = function() {
  return !!this.d && mathfloor(this.e / LOG_BASE) > this.d.length - 2;
};
P.isNaN = function() {
  return !this.s;
};
P.isNegative = P.isNeg = function() {
  return this.s < 0;
};
P.isPositive = P.isPos = function() {
  return this.s > 0;
};
P.isZero = function() {
  return !!this.d && this.d[0] === 0;
};
P.lessThan = P.lt = function(y) {
  return this.cmp(y) < 0;
};
P.lessThanOrEqualTo = P.lte = function(y) {
  return this.cmp(y) < 1;
};
P.logarithm = P.log = function(base) {
  var isBase10, d, denominator, k, inf, num, sd, r, arg = this, Ctor = arg.constructor, pr = Ctor.precision, rm = Ctor.rounding, guard = 5;
  if (base == null) {
    base = new Ctor(10);
    isBase10 = true;
  } else {
    base = new Ctor(base);
    d = base.d;
    if (base.s < 0 || !d || !d[0] || base.eq(1)) return new Ctor(NaN);
    isBase10 = base.eq(10);
  }
  d = arg.d;
  if (arg.s < 0 || !d || !d[0] || arg.eq(1)) {
    return new Ctor(d && !d[0] ? -1 / 0 : arg.s != 1 ? NaN : d ? 0 : 1 / 0);
  }
  if (isBase10) {
    if (d.length > 1) {
      inf = true;
    } else {
      for (k = d[0]; k % 10 === 0; ) k /= 10;
      inf = k !== 1;
    }
  }
  external = false;
  sd = pr + guard;
  num = naturalLogarithm(arg, sd);
  denominator = isBase10 ? getLn10(Ctor, sd + 10) : naturalLogarithm(base, sd);
  r = divide(num, denominator, sd, 1);
  if (checkRoundingDigits(r.d, k = pr, rm)) {
    do {
      sd += 10;
      num = naturalLogarithm(arg, sd);
      denominator = isBase10 ? getLn10(Ctor, sd + 10) : naturalLogarithm(base, sd);
      r = divide(num, denominator, sd, 1);
      if (!inf) {
        if (+digitsToString(r.d).slice(k + 1, k + 15) + 1 == 1e14) {
          r = finalise(r, pr + 1, 0);
        }
        break;
      }
    } while (checkRoundingDigits(r.d, k += 10, rm));
  }
  external = true;
  return finalise(r, pr, rm);
};
P.minus = P.sub = function(y) {
  var d, e, i, j, k, len, pr, rm, xd, xe, xLTy, yd, x = this, Ctor = x.constructor;
  y = new Ctor(y);
  if (!x.d || !y.d) {
    if (!x.s || !y.s) y = new Ctor(NaN);
    else if (x.d) y.s = -y.s;
    else y = new Ctor(y.d || x.s !== y.s ? x : NaN);
    return y;
  }
  if (x.s != y.s) {
    y.s = -y.s;
    return x.plus(y);
  }
  xd = x.d;
  yd = y.d;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (!xd[0] || !yd[0]) {
    if (yd[0]) y.s = -y.s;
    else if (xd[0]) y = new Ctor(x);
    else return new Ctor(rm === 3 ? -0 : 0);
    return external ? finalise(y, pr, rm) : y;
  }
  e = mathfloor(y.e / LOG_BASE);
  xe = mathfloor(x.e / LOG_BASE);
  xd = xd.slice();
  k = xe - e;
  if (k) {
    xLTy = k < 0;
    if (xLTy) {
      d = xd;
      k = -k;
      len = yd.length;
    } else {
      d = yd;
      e = xe;
      len = xd.length;
    }
    i = Math.max(Math.ceil(pr / LOG_BASE), len) + 2;
    if (k > i) {
      k = i;
      d.length = 1;
    }
    d.reverse();
    for (i = k; i--; ) d.push(0);
    d.reverse();
  } else {
    i = xd.length;
    len = yd.length;
    xLTy = i < len;
    if (xLTy) len = i;
    for (i = 0; i < len; i++) {
      if (xd[i] != yd[i]) {
        xLTy = xd[i] < yd[i];
        break;
      }
    }
    k = 0;
  }
  if (xLTy) {
    d = xd;
    xd = yd;
    yd = d;
    y.s = -y.s;
  }
  len = xd.length;
  for (i = yd.length - len; i > 0; --i) xd[len++] = 0;
  for (i = yd.length; i > k; ) {
    if (xd[--i] < yd[i]) {
      for (j = i; j && xd[--j] === 0; ) xd[j] = BASE - 1;
      --xd[j];
      xd[i] += BASE;
    }
    xd[i] -= yd[i];
  }
  for (; xd[--len] === 0; ) xd.pop();
  for (; xd[0] === 0; xd.shift()) --e;
  if (!xd[0]) return new Ctor(rm === 3 ? -0 : 0);
  y.d = xd;
  y.e = getBase10Exponent(xd, e);
  return external ? finalise(y, pr, rm) : y;
};
P.modulo = P.mod = function(y) {
  var q, x = this, Ctor = x.constructor;
  y = new Ctor(y);
  if (!x.d || !y.s || y.d && !y.d[0]) return new Ctor(NaN);
  if (!y.d || x.d && !x.d[0]) {
    return finalise(new Ctor(x), Ctor.precision, Ctor.rounding);
  }
  external = false;
  if (Ctor.modulo == 9) {
    q = divide(x, y.abs(), 0, 3, 1);
    q.s *= y.s;
  } else {
    q = divide(x, y, 0, Ctor.modulo, 1);
  }
  q = q.times(y);
  external = true;
  return x.minus(q);
};
P.naturalExponential = P.exp = function() {
  return naturalExponential(this);
};
P.naturalLogarithm = P.ln = function() {
  return naturalLogarithm(this);
};
P.negated = P.neg = function() {
  var x = new this.constructor(this);
  x.s = -x.s;
  return finalise(x);
};
P.plus = P.add = function(y) {
  var carry, d, e, i, k, len, pr, rm, xd, yd, x = this, Ctor = x.constructor;
  y = new Ctor(y);
  if (!x.d || !y.d) {
    if (!x.s || !y.s) y = new Ctor(NaN);
    else if (!x.d) y = new Ctor(y.d || x.s === y.s ? x : NaN);
    return y;
  }
  if (x.s != y.s) {
    y.s = -y.s;
    return x.minus(y);
  }
  xd = x.d;
  yd = y.d;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (!xd[0] || !yd[0]) {
    if (!yd[0]) y = new Ctor(x);
    return external ? finalise(y, pr, rm) : y;
  }
  k = mathfloor(x.e / LOG_BASE);
  e = mathfloor(y.e / LOG_BASE);
  xd = xd.slice();
  i = k - e;
  if (i) {
    if (i < 0) {
      d = xd;
      i = -i;
      len = yd.length;
    } else {
      d = yd;
      e = k;
      len = xd.length;
    }
    k = Math.ceil(pr / LOG_BASE);
    len = k > len ? k + 1 : len + 1;
    if (i > len) {
      i = len;
      d.length = 1;
    }
    d.reverse();
    for (; i--; ) d.push(0);
    d.reverse();
  }
  len = xd.length;
  i = yd.length;
  if (len - i < 0) {
    i = len;
    d = yd;
    yd = xd;
    xd = d;
  }
  for (carry = 0; i; ) {
    carry = (xd[--i] = xd[i] + yd[i] + carry) / BASE | 0;
    xd[i] %= BASE;
  }
  if (carry) {
    xd.unshift(carry);
    ++e;
  }
  for (len = xd.length; xd[--len] == 0; ) xd.pop();
  y.d = xd;
  y.e = getBase10Exponent(xd, e);
  return external ? finalise(y, pr, rm) : y;
};
P.precision = P.sd = function(z) {
  var k, x = this;
  if (z !== void 0 && z !== !!z && z !== 1 && z !== 0) throw Error(invalidArgument + z);
  if (x.d) {
    k = getPrecision(x.d);
    if (z && x.e + 1 > k) k = x.e + 1;
  } else {
    k = NaN;
  }
  return k;
};
P.round = function() {
  var x = this, Ctor = x.constructor;
  return finalise(new Ctor(x), x.e + 1, Ctor.rounding);
};
P.sine = P.sin = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(NaN);
  if (x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + LOG_BASE;
  Ctor.rounding = 1;
  x = sine(Ctor, toLessThanHalfPi(Ctor, x));
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(quadrant > 2 ? x.neg() : x, pr, rm, true);
};
P.squareRoot = P.sqrt = function() {
  var m, n, sd, r, rep, t, x = this, d = x.d, e = x.e, s = x.s, Ctor = x.constructor;
  if (s !== 1 || !d || !d[0]) {
    return new Ctor(!s || s < 0 && (!d || d[0]) ? NaN : d ? x : 1 / 0);
  }
  external = false;
  s = Math.sqrt(+x);
  if (s == 0 || s == 1 / 0) {
    n = digitsToString(d);
    if ((n.length + e) % 2 == 0) n += "0";
    s = Math.sqrt(n);
    e = mathfloor((e + 1) / 2) - (e < 0 || e % 2);
    if (s == 1 / 0) {
      n = "5e" + e;
    } else {
      n = s.toExponential();
      n = n.slice(0, n.indexOf("e") + 1) + e;
    }
    r = new Ctor(n);
  } else {
    r = new Ctor(s.toString());
  }
  sd = (e = Ctor.precision) + 3;
  for (; ; ) {
    t = r;
    r = t.plus(divide(x, t, sd + 2, 1)).times(0.5);
    if (digitsToString(t.d).slice(0, sd) === (n = digitsToString(r.d)).slice(0, sd)) {
      n = n.slice(sd - 3, sd + 1);
      if (n == "9999" || !rep && n == "4999") {
        if (!rep) {
          finalise(t, e + 1, 0);
          if (t.times(t).eq(x)) {
            r = t;
            break;
          }
        }
        sd += 4;
        rep = 1;
      } else {
        if (!+n || !+n.slice(1) && n.charAt(0) == "5") {
          finalise(r, e + 1, 1);
          m = !r.times(r).eq(x);
        }
        break;
      }
    }
  }
  external = true;
  return finalise(r, e, Ctor.rounding, m);
};
P.tangent = P.tan = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(NaN);
  if (x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + 10;
  Ctor.rounding = 1;
  x = x.sin();
  x.s = 1;
  x = divide(x, new Ctor(1).minus(x.times(x)).sqrt(), pr + 10, 0);
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(quadrant == 2 || quadrant == 4 ? x.neg() : x, pr, rm, true);
};
P.times = P.mul = function(y) {
  var carry, e, i, k, r, rL, t, xdL, ydL, x = this, Ctor = x.constructor, xd = x.d, yd = (y = new Ctor(y)).d;
  y.s *= x.s;
  if (!xd || !xd[0] || !yd || !yd[0]) {
    return new Ctor(!y.s || xd && !xd[0] && !yd || yd && !yd[0] && !xd ? NaN : !xd || !yd ? y.s / 0 : y.s * 0);
  }
  e = mathfloor(x.e / LOG_BASE) + mathfloor(y.e / LOG_BASE);
  xdL = xd.length;
  ydL = yd.length;
  if (xdL < ydL) {
    r = xd;
    xd = yd;
    yd = r;
    rL = xdL;
    xdL = ydL;
    ydL = rL;
  }
  r = [];
  rL = xdL + ydL;
  for (i = rL; i--; ) r.push(0);
  for (i = ydL; --i >= 0; ) {
    carry = 0;
    for (k = xdL + i; k > i; ) {
      t = r[k] + yd[i] * xd[k - i - 1] + carry;
      r[k--] = t % BASE | 0;
      carry = t / BASE | 0;
    }
    r[k] = (r[k] + carry) % BASE | 0;
  }
  for (; !r[--rL]; ) r.pop();
  if (carry) ++e;
  else r.shift();
  y.d = r;
  y.e = getBase10Exponent(r, e);
  return external ? finalise(y, Ctor.precision, Ctor.rounding) : y;
};
P.toBinary = function(sd, rm) {
  return toStringBinary(this, 2, sd, rm);
};
P.toDecimalPlaces = P.toDP = function(dp, rm) {
  var x = this, Ctor = x.constructor;
  x = new Ctor(x);
  if (dp === void 0) return x;
  checkInt32(dp, 0, MAX_DIGITS);
  if (rm === void 0) rm = Ctor.rounding;
  else checkInt32(rm, 0, 8);
  return finalise(x, dp + x.e + 1, rm);
};
P.toExponential = function(dp, rm) {
  var str, x = this, Ctor = x.constructor;
  if (dp === void 0) {
    str = finiteToString(x, true);
  } else {
    checkInt32(dp, 0, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
    x = finalise(new Ctor(x), dp + 1, rm);
    str = finiteToString(x, true, dp + 1);
  }
  return x.isNeg() && !x.isZero() ? "-" + str : str;
};
P.toFixed = function(dp, rm) {
  var str, y, x = this, Ctor = x.constructor;
  if (dp === void 0) {
    str = finiteToString(x);
  } else {
    checkInt32(dp, 0, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
    y = finalise(new Ctor(x), dp + x.e + 1, rm);
    str = finiteToString(y, false, dp + y.e + 1);
  }
  return x.isNeg() && !x.isZero() ? "-" + str : str;
};
P.toFraction = function(maxD) {
  var d, d0, d1, d2, e, k, n, n0, n1, pr, q, r, x = this, xd = x.d, Ctor = x.constructor;
  if (!xd) return new Ctor(x);
  n1 = d0 = new Ctor(1);
  d1 = n0 = new Ctor(0);
  d = new Ctor(d1);
  e = d.e = getPrecision(xd) - x.e - 1;
  k = e % LOG_BASE;
  d.d[0] = mathpow(10, k < 0 ? LOG_BASE + k : k);
  if (maxD == null) {
    maxD = e > 0 ? d : n1;
  } else {
    n = new Ctor(maxD);
    if (!n.isInt() || n.lt(n1)) throw Error(invalidArgument + n);
    maxD = n.gt(d) ? e > 0 ? d : n1 : n;
  }
  external = false;
  n = new Ctor(digitsToString(xd));
  pr = Ctor.precision;
  Ctor.precision = e = xd.length * LOG_BASE * 2;
  for (; ; ) {
    q = divide(n, d, 0, 1, 1);
    d2 = d0.plus(q.times(d1));
    if (d2.cmp(maxD) == 1) break;
    d0 = d1;
    d1 = d2;
    d2 = n1;
    n1 = n0.plus(q.times(d2));
    n0 = d2;
    d2 = d;
    d = n.minus(q.times(d2));
    n = d2;
  }
  d2 = divide(maxD.minus(d0), d1, 0, 1, 1);
  n0 = n0.plus(d2.times(n1));
  d0 = d0.plus(d2.times(d1));
  n0.s = n1.s = x.s;
  r = divide(n1, d1, e, 1).minus(x).abs().cmp(divide(n0, d0, e, 1).minus(x).abs()) < 1 ? [n1, d1] : [n0, d0];
  Ctor.precision = pr;
  external = true;
  return r;
};
P.toHexadecimal = P.toHex = function(sd, rm) {
  return toStringBinary(this, 16, sd, rm);
};
P.toNearest = function(y, rm) {
  var x = this, Ctor = x.constructor;
  x = new Ctor(x);
  if (y == null) {
    if (!x.d) return x;
    y = new Ctor(1);
    rm = Ctor.rounding;
  } else {
    y = new Ctor(y);
    if (rm === void 0) {
      rm = Ctor.rounding;
    } else {
      checkInt32(rm, 0, 8);
    }
    if (!x.d) return y.s ? x : y;
    if (!y.d) {
      if (y.s) y.s = x.s;
      return y;
    }
  }
  if (y.d[0]) {
    external = false;
    x = divide(x, y, 0, rm, 1).times(y);
    external = true;
    finalise(x);
  } else {
    y.s = x.s;
    x = y;
  }
  return x;
};
P.toNumber = function() {
  return +this;
};
P.toOctal = function(sd, rm) {
  return toStringBinary(this, 8, sd, rm);
};
P.toPower = P.pow = function(y) {
  var e, k, pr, r, rm, s, x = this, Ctor = x.constructor, yn = +(y = new Ctor(y));
  if (!x.d || !y.d || !x.d[0] || !y.d[0]) return new Ctor(mathpow(+x, yn));
  x = new Ctor(x);
  if (x.eq(1)) return x;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (y.eq(1)) return finalise(x, pr, rm);
  e = mathfloor(y.e / LOG_BASE);
  if (e >= y.d.length - 1 && (k = yn < 0 ? -yn : yn) <= MAX_SAFE_INTEGER) {
    r = intPow(Ctor, x, k, pr);
    return y.s < 0 ? new Ctor(1).div(r) : finalise(r, pr, rm);
  }
  s = x.s;
  if (s < 0) {
    if (e < y.d.length - 1) return new Ctor(NaN);
    if ((y.d[e] & 1) == 0) s = 1;
    if (x.e == 0 && x.d[0] == 1 && x.d.length == 1) {
      x.s = s;
      return x;
    }
  }
  k = mathpow(+x, yn);
  e = k == 0 || !isFinite(k) ? mathfloor(yn * (Math.log("0." + digitsToString(x.d)) / Math.LN10 + x.e + 1)) : new Ctor(k + "").e;
  if (e > Ctor.maxE + 1 || e < Ctor.minE - 1) return new Ctor(e > 0 ? s / 0 : 0);
  external = false;
  Ctor.rounding = x.s = 1;
  k = Math.min(12, (e + "").length);
  r = naturalExponential(y.times(naturalLogarithm(x, pr + k)), pr);
  if (r.d) {
    r = finalise(r, pr + 5, 1);
    if (checkRoundingDigits(r.d, pr, rm)) {
      e = pr + 10;
      r = finalise(naturalExponential(y.times(naturalLogarithm(x, e + k)), e), e + 5, 1);
      if (+digitsToString(r.d).slice(pr + 1, pr + 15) + 1 == 1e14) {
        r = finalise(r, pr + 1, 0);
      }
    }
  }
  r.s = s;
  external = true;
  Ctor.rounding = rm;
  return finalise(r, pr, rm);
};
P.toPrecision = function(sd, rm) {
  var str, x = this, Ctor = x.constructor;
  if (sd === void 0) {
    str = finiteToString(x, x.e <= Ctor.toExpNeg || x.e >= Ctor.toExpPos);
  } else {
    checkInt32(sd, 1, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
    x = finalise(new Ctor(x), sd, rm);
    str = finiteToString(x, sd <= x.e || x.e <= Ctor.toExpNeg, sd);
  }
  return x.isNeg() && !x.isZero() ? "-" + str : str;
};
P.toSignificantDigits = P.toSD = function(sd, rm) {
  var x = this, Ctor = x.constructor;
  if (sd === void 0) {
    sd = Ctor.precision;
    rm = Ctor.rounding;
  } else {
    checkInt32(sd, 1, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
  }
  return finalise(new Ctor(x), sd, rm);
};
P.toString = function() {
  var x = this, Ctor = x.constructor, str = finiteToString(x, x.e <= Ctor.toExpNeg || x.e >= Ctor.toExpPos);
  return x.isNeg() && !x.isZero() ? "-" + str : str;
};
P.truncated = P.trunc = function() {
  return finalise(new this.constructor(this), this.e + 1, 1);
};
P.valueOf = P.toJSON = function() {
  var x = this, Ctor = x.constructor, str = finiteToString(x, x.e <= Ctor.toExpNeg || x.e >= Ctor.toExpPos);
  return x.isNeg() ? "-" + str : str;
};
function digitsToString(d) {
  var i, k, ws, indexOfLastWord = d.length - 1, str = "", w = d[0];
  if (indexOfLastWord > 0) {
    str += w;
    for (i = 1; i < indexOfLastWord; i++) {
      ws = d[i] + "";
      k = LOG_BASE - ws.length;
      if (k) str += getZeroString(k);
      str += ws;
    }
    w = d[i];
    ws = w + "";
    k = LOG_BASE - ws.length;
    if (k) str += getZeroString(k);
  } else if (w === 0) {
    return "0";
  }
  for (; w % 10 === 0; ) w /= 10;
  return str + w;
}
function checkInt32(i, min2, max2) {
  if (i !== ~~i || i < min2 || i > max2) {
    throw Error(invalidArgument + i);
  }
}
function checkRoundingDigits(d, i, rm, repeating) {
  var di, k, r, rd;
  for (k = d[0]; k >= 10; k /= 10) --i;
  if (--i < 0) {
    i += LOG_BASE;
    di = 0;
  } else {
    di = Math.ceil((i + 1) / LOG_BASE);
    i %= LOG_BASE;
  }
  k = mathpow(10, LOG_BASE - i);
  rd = d[di] % k | 0;
  if (repeating == null) {
    if (i < 3) {
      if (i == 0) rd = rd / 100 | 0;
      else if (i == 1) rd = rd / 10 | 0;
      r = rm < 4 && rd == 99999 || rm > 3 && rd == 49999 || rd == 5e4 || rd == 0;
    } else {
      r = (rm < 4 && rd + 1 == k || rm > 3 && rd + 1 == k / 2) && (d[di + 1] / k / 100 | 0) == mathpow(10, i - 2) - 1 || (rd == k / 2 || rd == 0) && (d[di + 1] / k / 100 | 0) == 0;
    }
  } else {
    if (i < 4) {
      if (i == 0) rd = rd / 1e3 | 0;
      else if (i == 1) rd = rd / 100 | 0;
      else if (i == 2) rd = rd / 10 | 0;
      r = (repeating || rm < 4) && rd == 9999 || !repeating && rm > 3 && rd == 4999;
    } else {
      r = ((repeating || rm < 4) && rd + 1 == k || !repeating && rm > 3 && rd + 1 == k / 2) && (d[di + 1] / k / 1e3 | 0) == mathpow(10, i - 3) - 1;
    }
  }
  return r;
}
function convertBase(str, baseIn, baseOut) {
  var j, arr = [0], arrL, i = 0, strL = str.length;
  for (; i < strL; ) {
    for (arrL = arr.length; arrL--; ) arr[arrL] *= baseIn;
    arr[0] += NUMERALS.indexOf(str.charAt(i++));
    for (j = 0; j < arr.length; j++) {
      if (arr[j] > baseOut - 1) {
        if (arr[j + 1] === void 0) arr[j + 1] = 0;
        arr[j + 1] += arr[j] / baseOut | 0;
        arr[j] %= baseOut;
      }
    }
  }
  return arr.reverse();
}
function cosine(Ctor, x) {
  var k, len, y;
  if (x.isZero()) return x;
  len = x.d.length;
  if (len < 32) {
    k = Math.ceil(len / 3);
    y = (1 / tinyPow(4, k)).toString();
  } else {
    k = 16;
    y = "2.3283064365386962890625e-10";
  }
  Ctor.precision += k;
  x = taylorSeries(Ctor, 1, x.times(y), new Ctor(1));
  for (var i = k; i--; ) {
    var cos2x = x.times(x);
    x = cos2x.times(cos2x).minus(cos2x).times(8).plus(1);
  }
  Ctor.precision -= k;
  return x;
}
var divide = /* @__PURE__ */ (function() {
  function multiplyInteger(x, k, base) {
    var temp, carry = 0, i = x.length;
    for (x = x.slice(); i--; ) {
      temp = x[i] * k + carry;
      x[i] = temp % base | 0;
      carry = temp / base | 0;
    }
    if (carry) x.unshift(carry);
    return x;
  }
  function compare2(a, b, aL, bL) {
    var i, r;
    if (aL != bL) {
      r = aL > bL ? 1 : -1;
    } else {
      for (i = r = 0; i < aL; i++) {
        if (a[i] != b[i]) {
          r = a[i] > b[i] ? 1 : -1;
          break;
        }
      }
    }
    return r;
  }
  function subtract(a, b, aL, base) {
    var i = 0;
    for (; aL--; ) {
      a[aL] -= i;
      i = a[aL] < b[aL] ? 1 : 0;
      a[aL] = i * base + a[aL] - b[aL];
    }
    for (; !a[0] && a.length > 1; ) a.shift();
  }
  return function(x, y, pr, rm, dp, base) {
    var cmp, e, i, k, logBase, more, prod, prodL, q, qd, rem, remL, rem0, sd, t, xi, xL, yd0, yL, yz, Ctor = x.constructor, sign2 = x.s == y.s ? 1 : -1, xd = x.d, yd = y.d;
    if (!xd || !xd[0] || !yd || !yd[0]) {
      return new Ctor(
        // Return NaN if either NaN, or both Infinity or 0.
        !x.s || !y.s || (xd ? yd && xd[0] == yd[0] : !yd) ? NaN : (
          // Return ±0 if x is 0 or y is ±Infinity, or return ±Infinity as y is 0.
          xd && xd[0] == 0 || !yd ? sign2 * 0 : sign2 / 0
        )
      );
    }
    if (base) {
      logBase = 1;
      e = x.e - y.e;
    } else {
      base = BASE;
      logBase = LOG_BASE;
      e = mathfloor(x.e / logBase) - mathfloor(y.e / logBase);
    }
    yL = yd.length;
    xL = xd.length;
    q = new Ctor(sign2);
    qd = q.d = [];
    for (i = 0; yd[i] == (xd[i] || 0); i++) ;
    if (yd[i] > (xd[i] || 0)) e--;
    if (pr == null) {
      sd = pr = Ctor.precision;
      rm = Ctor.rounding;
    } else if (dp) {
      sd = pr + (x.e - y.e) + 1;
    } else {
      sd = pr;
    }
    if (sd < 0) {
      qd.push(1);
      more = true;
    } else {
      sd = sd / logBase + 2 | 0;
      i = 0;
      if (yL == 1) {
        k = 0;
        yd = yd[0];
        sd++;
        for (; (i < xL || k) && sd--; i++) {
          t = k * base + (xd[i] || 0);
          qd[i] = t / yd | 0;
          k = t % yd | 0;
        }
        more = k || i < xL;
      } else {
        k = base / (yd[0] + 1) | 0;
        if (k > 1) {
          yd = multiplyInteger(yd, k, base);
          xd = multiplyInteger(xd, k, base);
          yL = yd.length;
          xL = xd.length;
        }
        xi = yL;
        rem = xd.slice(0, yL);
        remL = rem.length;
        for (; remL < yL; ) rem[remL++] = 0;
        yz = yd.slice();
        yz.unshift(0);
        yd0 = yd[0];
        if (yd[1] >= base / 2) ++yd0;
        do {
          k = 0;
          cmp = compare2(yd, rem, yL, remL);
          if (cmp < 0) {
            rem0 = rem[0];
            if (yL != remL) rem0 = rem0 * base + (rem[1] || 0);
            k = rem0 / yd0 | 0;
            if (k > 1) {
              if (k >= base) k = base - 1;
              prod = multiplyInteger(yd, k, base);
              prodL = prod.length;
              remL = rem.length;
              cmp = compare2(prod, rem, prodL, remL);
              if (cmp == 1) {
                k--;
                subtract(prod, yL < prodL ? yz : yd, prodL, base);
              }
            } else {
              if (k == 0) cmp = k = 1;
              prod = yd.slice();
            }
            prodL = prod.length;
            if (prodL < remL) prod.unshift(0);
            subtract(rem, prod, remL, base);
            if (cmp == -1) {
              remL = rem.length;
              cmp = compare2(yd, rem, yL, remL);
              if (cmp < 1) {
                k++;
                subtract(rem, yL < remL ? yz : yd, remL, base);
              }
            }
            remL = rem.length;
          } else if (cmp === 0) {
            k++;
            rem = [0];
          }
          qd[i++] = k;
          if (cmp && rem[0]) {
            rem[remL++] = xd[xi] || 0;
          } else {
            rem = [xd[xi]];
            remL = 1;
          }
        } while ((xi++ < xL || rem[0] !== void 0) && sd--);
        more = rem[0] !== void 0;
      }
      if (!qd[0]) qd.shift();
    }
    if (logBase == 1) {
      q.e = e;
      inexact = more;
    } else {
      for (i = 1, k = qd[0]; k >= 10; k /= 10) i++;
      q.e = i + e * logBase - 1;
      finalise(q, dp ? pr + q.e + 1 : pr, rm, more);
    }
    return q;
  };
})();
function finalise(x, sd, rm, isTruncated) {
  var digits, i, j, k, rd, roundUp, w, xd, xdi, Ctor = x.constructor;
  out: if (sd != null) {
    xd = x.d;
    if (!xd) return x;
    for (digits = 1, k = xd[0]; k >= 10; k /= 10) digits++;
    i = sd - digits;
    if (i < 0) {
      i += LOG_BASE;
      j = sd;
      w = xd[xdi = 0];
      rd = w / mathpow(10, digits - j - 1) % 10 | 0;
    } else {
      xdi = Math.ceil((i + 1) / LOG_BASE);
      k = xd.length;
      if (xdi >= k) {
        if (isTruncated) {
          for (; k++ <= xdi; ) xd.push(0);
          w = rd = 0;
          digits = 1;
          i %= LOG_BASE;
          j = i - LOG_BASE + 1;
        } else {
          break out;
        }
      } else {
        w = k = xd[xdi];
        for (digits = 1; k >= 10; k /= 10) digits++;
        i %= LOG_BASE;
        j = i - LOG_BASE + digits;
        rd = j < 0 ? 0 : w / mathpow(10, digits - j - 1) % 10 | 0;
      }
    }
    isTruncated = isTruncated || sd < 0 || xd[xdi + 1] !== void 0 || (j < 0 ? w : w % mathpow(10, digits - j - 1));
    roundUp = rm < 4 ? (rd || isTruncated) && (rm == 0 || rm == (x.s < 0 ? 3 : 2)) : rd > 5 || rd == 5 && (rm == 4 || isTruncated || rm == 6 && // Check whether the digit to the left of the rounding digit is odd.
    (i > 0 ? j > 0 ? w / mathpow(10, digits - j) : 0 : xd[xdi - 1]) % 10 & 1 || rm == (x.s < 0 ? 8 : 7));
    if (sd < 1 || !xd[0]) {
      xd.length = 0;
      if (roundUp) {
        sd -= x.e + 1;
        xd[0] = mathpow(10, (LOG_BASE - sd % LOG_BASE) % LOG_BASE);
        x.e = -sd || 0;
      } else {
        xd[0] = x.e = 0;
      }
      return x;
    }
    if (i == 0) {
      xd.length = xdi;
      k = 1;
      xdi--;
    } else {
      xd.length = xdi + 1;
      k = mathpow(10, LOG_BASE - i);
      xd[xdi] = j > 0 ? (w / mathpow(10, digits - j) % mathpow(10, j) | 0) * k : 0;
    }
    if (roundUp) {
      for (; ; ) {
        if (xdi == 0) {
          for (i = 1, j = xd[0]; j >= 10; j /= 10) i++;
          j = xd[0] += k;
          for (k = 1; j >= 10; j /= 10) k++;
          if (i != k) {
            x.e++;
            if (xd[0] == BASE) xd[0] = 1;
          }
          break;
        } else {
          xd[xdi] += k;
          if (xd[xdi] != BASE) break;
          xd[xdi--] = 0;
          k = 1;
        }
      }
    }
    for (i = xd.length; xd[--i] === 0; ) xd.pop();
  }
  if (external) {
    if (x.e > Ctor.maxE) {
      x.d = null;
      x.e = NaN;
    } else if (x.e < Ctor.minE) {
      x.e = 0;
      x.d = [0];
    }
  }
  return x;
}
function finiteToString(x, isExp, sd) {
  if (!x.isFinite()) return nonFiniteToString(x);
  var k, e = x.e, str = digitsToString(x.d), len = str.length;
  if (isExp) {
    if (sd && (k = sd - len) > 0) {
      str = str.charAt(0) + "." + str.slice(1) + getZeroString(k);
    } else if (len > 1) {
      str = str.charAt(0) + "." + str.slice(1);
    }
    str = str + (x.e < 0 ? "e" : "e+") + x.e;
  } else if (e < 0) {
    str = "0." + getZeroString(-e - 1) + str;
    if (sd && (k = sd - len) > 0) str += getZeroString(k);
  } else if (e >= len) {
    str += getZeroString(e + 1 - len);
    if (sd && (k = sd - e - 1) > 0) str = str + "." + getZeroString(k);
  } else {
    if ((k = e + 1) < len) str = str.slice(0, k) + "." + str.slice(k);
    if (sd && (k = sd - len) > 0) {
      if (e + 1 === len) str += ".";
      str += getZeroString(k);
    }
  }
  return str;
}
function getBase10Exponent(digits, e) {
  var w = digits[0];
  for (e *= LOG_BASE; w >= 10; w /= 10) e++;
  return e;
}
function getLn10(Ctor, sd, pr) {
  if (sd > LN10_PRECISION) {
    external = true;
    if (pr) Ctor.precision = pr;
    throw Error(precisionLimitExceeded);
  }
  return finalise(new Ctor(LN10), sd, 1, true);
}
function getPi(Ctor, sd, rm) {
  if (sd > PI_PRECISION) throw Error(precisionLimitExceeded);
  return finalise(new Ctor(PI), sd, rm, true);
}
function getPrecision(digits) {
  var w = digits.length - 1, len = w * LOG_BASE + 1;
  w = digits[w];
  if (w) {
    for (; w % 10 == 0; w /= 10) len--;
    for (w = digits[0]; w >= 10; w /= 10) len++;
  }
  return len;
}
function getZeroString(k) {
  var zs = "";
  for (; k--; ) zs += "0";
  return zs;
}
function intPow(Ctor, x, n, pr) {
  var isTruncated, r = new Ctor(1), k = Math.ceil(pr / LOG_BASE + 4);
  external = false;
  for (; ; ) {
    if (n % 2) {
      r = r.times(x);
      if (truncate(r.d, k)) isTruncated = true;
    }
    n = mathfloor(n / 2);
    if (n === 0) {
      n = r.d.length - 1;
      if (isTruncated && r.d[n] === 0) ++r.d[n];
      break;
    }
    x = x.times(x);
    truncate(x.d, k);
  }
  external = true;
  return r;
}
function isOdd(n) {
  return n.d[n.d.length - 1] & 1;
}
function maxOrMin(Ctor, args, n) {
  var k, y, x = new Ctor(args[0]), i = 0;
  for (; ++i < args.length; ) {
    y = new Ctor(args[i]);
    if (!y.s) {
      x = y;
      break;
    }
    k = x.cmp(y);
    if (k === n || k === 0 && x.s === n) {
      x = y;
    }
  }
  return x;
}
function naturalExponential(x, sd) {
  var denominator, guard, j, pow2, sum3, t, wpr, rep = 0, i = 0, k = 0, Ctor = x.constructor, rm = Ctor.rounding, pr = Ctor.precision;
  if (!x.d || !x.d[0] || x.e > 17) {
    return new Ctor(x.d ? !x.d[0] ? 1 : x.s < 0 ? 0 : 1 / 0 : x.s ? x.s < 0 ? 0 : x : 0 / 0);
  }
  if (sd == null) {
    external = false;
    wpr = pr;
  } else {
    wpr = sd;
  }
  t = new Ctor(0.03125);
  while (x.e > -2) {
    x = x.times(t);
    k += 5;
  }
  guard = Math.log(mathpow(2, k)) / Math.LN10 * 2 + 5 | 0;
  wpr += guard;
  denominator = pow2 = sum3 = new Ctor(1);
  Ctor.precision = wpr;
  for (; ; ) {
    pow2 = finalise(pow2.times(x), wpr, 1);
    denominator = denominator.times(++i);
    t = sum3.plus(divide(pow2, denominator, wpr, 1));
    if (digitsToString(t.d).slice(0, wpr) === digitsToString(sum3.d).slice(0, wpr)) {
      j = k;
      while (j--) sum3 = finalise(sum3.times(sum3), wpr, 1);
      if (sd == null) {
        if (rep < 3 && checkRoundingDigits(sum3.d, wpr - guard, rm, rep)) {
          Ctor.precision = wpr += 10;
          denominator = pow2 = t = new Ctor(1);
          i = 0;
          rep++;
        } else {
          return finalise(sum3, Ctor.precision = pr, rm, external = true);
        }
      } else {
        Ctor.precision = pr;
        return sum3;
      }
    }
    sum3 = t;
  }
}
function naturalLogarithm(y, sd) {
  var c, c0, denominator, e, numerator, rep, sum3, t, wpr, x1, x2, n = 1, guard = 10, x = y, xd = x.d, Ctor = x.constructor, rm = Ctor.rounding, pr = Ctor.precision;
  if (x.s < 0 || !xd || !xd[0] || !x.e && xd[0] == 1 && xd.length == 1) {
    return new Ctor(xd && !xd[0] ? -1 / 0 : x.s != 1 ? NaN : xd ? 0 : x);
  }
  if (sd == null) {
    external = false;
    wpr = pr;
  } else {
    wpr = sd;
  }
  Ctor.precision = wpr += guard;
  c = digitsToString(xd);
  c0 = c.charAt(0);
  if (Math.abs(e = x.e) < 15e14) {
    while (c0 < 7 && c0 != 1 || c0 == 1 && c.charAt(1) > 3) {
      x = x.times(y);
      c = digitsToString(x.d);
      c0 = c.charAt(0);
      n++;
    }
    e = x.e;
    if (c0 > 1) {
      x = new Ctor("0." + c);
      e++;
    } else {
      x = new Ctor(c0 + "." + c.slice(1));
    }
  } else {
    t = getLn10(Ctor, wpr + 2, pr).times(e + "");
    x = naturalLogarithm(new Ctor(c0 + "." + c.slice(1)), wpr - guard).plus(t);
    Ctor.precision = pr;
    return sd == null ? finalise(x, pr, rm, external = true) : x;
  }
  x1 = x;
  sum3 = numerator = x = divide(x.minus(1), x.plus(1), wpr, 1);
  x2 = finalise(x.times(x), wpr, 1);
  denominator = 3;
  for (; ; ) {
    numerator = finalise(numerator.times(x2), wpr, 1);
    t = sum3.plus(divide(numerator, new Ctor(denominator), wpr, 1));
    if (digitsToString(t.d).slice(0, wpr) === digitsToString(sum3.d).slice(0, wpr)) {
      sum3 = sum3.times(2);
      if (e !== 0) sum3 = sum3.plus(getLn10(Ctor, wpr + 2, pr).times(e + ""));
      sum3 = divide(sum3, new Ctor(n), wpr, 1);
      if (sd == null) {
        if (checkRoundingDigits(sum3.d, wpr - guard, rm, rep)) {
          Ctor.precision = wpr += guard;
          t = numerator = x = divide(x1.minus(1), x1.plus(1), wpr, 1);
          x2 = finalise(x.times(x), wpr, 1);
          denominator = rep = 1;
        } else {
          return finalise(sum3, Ctor.precision = pr, rm, external = true);
        }
      } else {
        Ctor.precision = pr;
        return sum3;
      }
    }
    sum3 = t;
    denominator += 2;
  }
}
function nonFiniteToString(x) {
  return String(x.s * x.s / 0);
}
function parseDecimal(x, str) {
  var e, i, len;
  if ((e = str.indexOf(".")) > -1) str = str.replace(".", "");
  if ((i = str.search(/e/i)) > 0) {
    if (e < 0) e = i;
    e += +str.slice(i + 1);
    str = str.substring(0, i);
  } else if (e < 0) {
    e = str.length;
  }
  for (i = 0; str.charCodeAt(i) === 48; i++) ;
  for (len = str.length; str.charCodeAt(len - 1) === 48; --len) ;
  str = str.slice(i, len);
  if (str) {
    len -= i;
    x.e = e = e - i - 1;
    x.d = [];
    i = (e + 1) % LOG_BASE;
    if (e < 0) i += LOG_BASE;
    if (i < len) {
      if (i) x.d.push(+str.slice(0, i));
      for (len -= LOG_BASE; i < len; ) x.d.push(+str.slice(i, i += LOG_BASE));
      str = str.slice(i);
      i = LOG_BASE - str.length;
    } else {
      i -= len;
    }
    for (; i--; ) str += "0";
    x.d.push(+str);
    if (external) {
      if (x.e > x.constructor.maxE) {
        x.d = null;
        x.e = NaN;
      } else if (x.e < x.constructor.minE) {
        x.e = 0;
        x.d = [0];
      }
    }
  } else {
    x.e = 0;
    x.d = [0];
  }
  return x;
}
function parseOther(x, str) {
  var base, Ctor, divisor, i, isFloat, len, p, xd, xe;
  if (str.indexOf("_") > -1) {
    str = str.replace(/(\d)_(?=\d)/g, "$1");
    if (isDecimal.test(str)) return parseDecimal(x, str);
  } else if (str === "Infinity" || str === "NaN") {
    if (!+str) x.s = NaN;
    x.e = NaN;
    x.d = null;
    return x;
  }
  if (isHex.test(str)) {
    base = 16;
    str = str.toLowerCase();
  } else if (isBinary.test(str)) {
    base = 2;
  } else if (isOctal.test(str)) {
    base = 8;
  } else {
    throw Error(invalidArgument + str);
  }
  i = str.search(/p/i);
  if (i > 0) {
    p = +str.slice(i + 1);
    str = str.substring(2, i);
  } else {
    str = str.slice(2);
  }
  i = str.indexOf(".");
  isFloat = i >= 0;
  Ctor = x.constructor;
  if (isFloat) {
    str = str.replace(".", "");
    len = str.length;
    i = len - i;
    divisor = intPow(Ctor, new Ctor(base), i, i * 2);
  }
  xd = convertBase(str, base, BASE);
  xe = xd.length - 1;
  for (i = xe; xd[i] === 0; --i) xd.pop();
  if (i < 0) return new Ctor(x.s * 0);
  x.e = getBase10Exponent(xd, xe);
  x.d = xd;
  external = false;
  if (isFloat) x = divide(x, divisor, len * 4);
  if (p) x = x.times(Math.abs(p) < 54 ? mathpow(2, p) : Decimal.pow(2, p));
  external = true;
  return x;
}
function sine(Ctor, x) {
  var k, len = x.d.length;
  if (len < 3) {
    return x.isZero() ? x : taylorSeries(Ctor, 2, x, x);
  }
  k = 1.4 * Math.sqrt(len);
  k = k > 16 ? 16 : k | 0;
  x = x.times(1 / tinyPow(5, k));
  x = taylorSeries(Ctor, 2, x, x);
  var sin2_x, d5 = new Ctor(5), d16 = new Ctor(16), d20 = new Ctor(20);
  for (; k--; ) {
    sin2_x = x.times(x);
    x = x.times(d5.plus(sin2_x.times(d16.times(sin2_x).minus(d20))));
  }
  return x;
}
function taylorSeries(Ctor, n, x, y, isHyperbolic) {
  var j, t, u, x2, i = 1, pr = Ctor.precision, k = Math.ceil(pr / LOG_BASE);
  external = false;
  x2 = x.times(x);
  u = new Ctor(y);
  for (; ; ) {
    t = divide(u.times(x2), new Ctor(n++ * n++), pr, 1);
    u = isHyperbolic ? y.plus(t) : y.minus(t);
    y = divide(t.times(x2), new Ctor(n++ * n++), pr, 1);
    t = u.plus(y);
    if (t.d[k] !== void 0) {
      for (j = k; t.d[j] === u.d[j] && j--; ) ;
      if (j == -1) break;
    }
    j = u;
    u = y;
    y = t;
    t = j;
    i++;
  }
  external = true;
  t.d.length = k + 1;
  return t;
}
function tinyPow(b, e) {
  var n = b;
  while (--e) n *= b;
  return n;
}
function toLessThanHalfPi(Ctor, x) {
  var t, isNeg = x.s < 0, pi = getPi(Ctor, Ctor.precision, 1), halfPi = pi.times(0.5);
  x = x.abs();
  if (x.lte(halfPi)) {
    quadrant = isNeg ? 4 : 1;
    return x;
  }
  t = x.divToInt(pi);
  if (t.isZero()) {
    quadrant = isNeg ? 3 : 2;
  } else {
    x = x.minus(t.times(pi));
    if (x.lte(halfPi)) {
      quadrant = isOdd(t) ? isNeg ? 2 : 3 : isNeg ? 4 : 1;
      return x;
    }
    quadrant = isOdd(t) ? isNeg ? 1 : 4 : isNeg ? 3 : 2;
  }
  return x.minus(pi).abs();
}
function toStringBinary(x, baseOut, sd, rm) {
  var base, e, i, k, len, roundUp, str, xd, y, Ctor = x.constructor, isExp = sd !== void 0;
  if (isExp) {
    checkInt32(sd, 1, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
  } else {
    sd = Ctor.precision;
    rm = Ctor.rounding;
  }
  if (!x.isFinite()) {
    str = nonFiniteToString(x);
  } else {
    str = finiteToString(x);
    i = str.indexOf(".");
    if (isExp) {
      base = 2;
      if (baseOut == 16) {
        sd = sd * 4 - 3;
      } else if (baseOut == 8) {
        sd = sd * 3 - 2;
      }
    } else {
      base = baseOut;
    }
    if (i >= 0) {
      str = str.replace(".", "");
      y = new Ctor(1);
      y.e = str.length - i;
      y.d = convertBase(finiteToString(y), 10, base);
      y.e = y.d.length;
    }
    xd = convertBase(str, 10, base);
    e = len = xd.length;
    for (; xd[--len] == 0; ) xd.pop();
    if (!xd[0]) {
      str = isExp ? "0p+0" : "0";
    } else {
      if (i < 0) {
        e--;
      } else {
        x = new Ctor(x);
        x.d = xd;
        x.e = e;
        x = divide(x, y, sd, rm, 0, base);
        xd = x.d;
        e = x.e;
        roundUp = inexact;
      }
      i = xd[sd];
      k = base / 2;
      roundUp = roundUp || xd[sd + 1] !== void 0;
      roundUp = rm < 4 ? (i !== void 0 || roundUp) && (rm === 0 || rm === (x.s < 0 ? 3 : 2)) : i > k || i === k && (rm === 4 || roundUp || rm === 6 && xd[sd - 1] & 1 || rm === (x.s < 0 ? 8 : 7));
      xd.length = sd;
      if (roundUp) {
        for (; ++xd[--sd] > base - 1; ) {
          xd[sd] = 0;
          if (!sd) {
            ++e;
            xd.unshift(1);
          }
        }
      }
      for (len = xd.length; !xd[len - 1]; --len) ;
      for (i = 0, str = ""; i < len; i++) str += NUMERALS.charAt(xd[i]);
      if (isExp) {
        if (len > 1) {
          if (baseOut == 16 || baseOut == 8) {
            i = baseOut == 16 ? 4 : 3;
            for (--len; len % i; len++) str += "0";
            xd = convertBase(str, base, baseOut);
            for (len = xd.length; !xd[len - 1]; --len) ;
            for (i = 1, str = "1."; i < len; i++) str += NUMERALS.charAt(xd[i]);
          } else {
            str = str.charAt(0) + "." + str.slice(1);
          }
        }
        str = str + (e < 0 ? "p" : "p+") + e;
      } else if (e < 0) {
        for (; ++e; ) str = "0" + str;
        str = "0." + str;
      } else {
        if (++e > len) for (e -= len; e--; ) str += "0";
        else if (e < len) str = str.slice(0, e) + "." + str.slice(e);
      }
    }
    str = (baseOut == 16 ? "0x" : baseOut == 2 ? "0b" : baseOut == 8 ? "0o" : "") + str;
  }
  return x.s < 0 ? "-" + str : str;
}
function truncate(arr, len) {
  if (arr.length > len) {
    arr.length = len;
    return true;
  }
}
function abs(x) {
  return new this(x).abs();
}
function acos(x) {
  return new this(x).acos();
}
function acosh(x) {
  return new this(x).acosh();
}
function add(x, y) {
  return new this(x).plus(y);
}
function asin(x) {
  return new this(x).asin();
}
function asinh(x) {
  return new this(x).asinh();
}
function atan(x) {
  return new this(x).atan();
}
function atanh(x) {
  return new this(x).atanh();
}
function atan2(y, x) {
  y = new this(y);
  x = new this(x);
  var r, pr = this.precision, rm = this.rounding, wpr = pr + 4;
  if (!y.s || !x.s) {
    r = new this(NaN);
  } else if (!y.d && !x.d) {
    r = getPi(this, wpr, 1).times(x.s > 0 ? 0.25 : 0.75);
    r.s = y.s;
  } else if (!x.d || y.isZero()) {
    r = x.s < 0 ? getPi(this, pr, rm) : new this(0);
    r.s = y.s;
  } else if (!y.d || x.isZero()) {
    r = getPi(this, wpr, 1).times(0.5);
    r.s = y.s;
  } else if (x.s < 0) {
    this.precision = wpr;
    this.rounding = 1;
    r = this.atan(divide(y, x, wpr, 1));
    x = getPi(this, wpr, 1);
    this.precision = pr;
    this.rounding = rm;
    r = y.s < 0 ? r.minus(x) : r.plus(x);
  } else {
    r = this.atan(divide(y, x, wpr, 1));
  }
  return r;
}
function cbrt(x) {
  return new this(x).cbrt();
}
function ceil(x) {
  return finalise(x = new this(x), x.e + 1, 2);
}
function clamp(x, min2, max2) {
  return new this(x).clamp(min2, max2);
}
function config(obj) {
  if (!obj || typeof obj !== "object") throw Error(decimalError + "Object expected");
  var i, p, v, useDefaults = obj.defaults === true, ps = [
    "precision",
    1,
    MAX_DIGITS,
    "rounding",
    0,
    8,
    "toExpNeg",
    -EXP_LIMIT,
    0,
    "toExpPos",
    0,
    EXP_LIMIT,
    "maxE",
    0,
    EXP_LIMIT,
    "minE",
    -EXP_LIMIT,
    0,
    "modulo",
    0,
    9
  ];
  for (i = 0; i < ps.length; i += 3) {
    if (p = ps[i], useDefaults) this[p] = DEFAULTS[p];
    if ((v = obj[p]) !== void 0) {
      if (mathfloor(v) === v && v >= ps[i + 1] && v <= ps[i + 2]) this[p] = v;
      else throw Error(invalidArgument + p + ": " + v);
    }
  }
  if (p = "crypto", useDefaults) this[p] = DEFAULTS[p];
  if ((v = obj[p]) !== void 0) {
    if (v === true || v === false || v === 0 || v === 1) {
      if (v) {
        if (typeof crypto != "undefined" && crypto && (crypto.getRandomValues || crypto.randomBytes)) {
          this[p] = true;
        } else {
          throw Error(cryptoUnavailable);
        }
      } else {
        this[p] = false;
      }
    } else {
      throw Error(invalidArgument + p + ": " + v);
    }
  }
  return this;
}
function cos(x) {
  return new this(x).cos();
}
function cosh(x) {
  return new this(x).cosh();
}
function clone(obj) {
  var i, p, ps;
  function Decimal2(v) {
    var e, i2, t, x = this;
    if (!(x instanceof Decimal2)) return new Decimal2(v);
    x.constructor = Decimal2;
    if (isDecimalInstance(v)) {
      x.s = v.s;
      if (external) {
        if (!v.d || v.e > Decimal2.maxE) {
          x.e = NaN;
          x.d = null;
        } else if (v.e < Decimal2.minE) {
          x.e = 0;
          x.d = [0];
        } else {
          x.e = v.e;
          x.d = v.d.slice();
        }
      } else {
        x.e = v.e;
        x.d = v.d ? v.d.slice() : v.d;
      }
      return;
    }
    t = typeof v;
    if (t === "number") {
      if (v === 0) {
        x.s = 1 / v < 0 ? -1 : 1;
        x.e = 0;
        x.d = [0];
        return;
      }
      if (v < 0) {
        v = -v;
        x.s = -1;
      } else {
        x.s = 1;
      }
      if (v === ~~v && v < 1e7) {
        for (e = 0, i2 = v; i2 >= 10; i2 /= 10) e++;
        if (external) {
          if (e > Decimal2.maxE) {
            x.e = NaN;
            x.d = null;
          } else if (e < Decimal2.minE) {
            x.e = 0;
            x.d = [0];
          } else {
            x.e = e;
            x.d = [v];
          }
        } else {
          x.e = e;
          x.d = [v];
        }
        return;
      }
      if (v * 0 !== 0) {
        if (!v) x.s = NaN;
        x.e = NaN;
        x.d = null;
        return;
      }
      return parseDecimal(x, v.toString());
    }
    if (t === "string") {
      if ((i2 = v.charCodeAt(0)) === 45) {
        v = v.slice(1);
        x.s = -1;
      } else {
        if (i2 === 43) v = v.slice(1);
        x.s = 1;
      }
      return isDecimal.test(v) ? parseDecimal(x, v) : parseOther(x, v);
    }
    if (t === "bigint") {
      if (v < 0) {
        v = -v;
        x.s = -1;
      } else {
        x.s = 1;
      }
      return parseDecimal(x, v.toString());
    }
    throw Error(invalidArgument + v);
  }
  Decimal2.prototype = P;
  Decimal2.ROUND_UP = 0;
  Decimal2.ROUND_DOWN = 1;
  Decimal2.ROUND_CEIL = 2;
  Decimal2.ROUND_FLOOR = 3;
  Decimal2.ROUND_HALF_UP = 4;
  Decimal2.ROUND_HALF_DOWN = 5;
  Decimal2.ROUND_HALF_EVEN = 6;
  Decimal2.ROUND_HALF_CEIL = 7;
  Decimal2.ROUND_HALF_FLOOR = 8;
  Decimal2.EUCLID = 9;
  Decimal2.config = Decimal2.set = config;
  Decimal2.clone = clone;
  Decimal2.isDecimal = isDecimalInstance;
  Decimal2.abs = abs;
  Decimal2.acos = acos;
  Decimal2.acosh = acosh;
  Decimal2.add = add;
  Decimal2.asin = asin;
  Decimal2.asinh = asinh;
  Decimal2.atan = atan;
  Decimal2.atanh = atanh;
  Decimal2.atan2 = atan2;
  Decimal2.cbrt = cbrt;
  Decimal2.ceil = ceil;
  Decimal2.clamp = clamp;
  Decimal2.cos = cos;
  Decimal2.cosh = cosh;
  Decimal2.div = div;
  Decimal2.exp = exp;
  Decimal2.floor = floor;
  Decimal2.hypot = hypot;
  Decimal2.ln = ln;
  Decimal2.log = log;
  Decimal2.log10 = log10;
  Decimal2.log2 = log2;
  Decimal2.max = max;
  Decimal2.min = min;
  Decimal2.mod = mod;
  Decimal2.mul = mul;
  Decimal2.pow = pow;
  Decimal2.random = random;
  Decimal2.round = round;
  Decimal2.sign = sign;
  Decimal2.sin = sin;
  Decimal2.sinh = sinh;
  Decimal2.sqrt = sqrt;
  Decimal2.sub = sub;
  Decimal2.sum = sum;
  Decimal2.tan = tan;
  Decimal2.tanh = tanh;
  Decimal2.trunc = trunc;
  if (obj === void 0) obj = {};
  if (obj) {
    if (obj.defaults !== true) {
      ps = ["precision", "rounding", "toExpNeg", "toExpPos", "maxE", "minE", "modulo", "crypto"];
      for (i = 0; i < ps.length; ) if (!obj.hasOwnProperty(p = ps[i++])) obj[p] = this[p];
    }
  }
  Decimal2.config(obj);
  return Decimal2;
}
function div(x, y) {
  return new this(x).div(y);
}
function exp(x) {
  return new this(x).exp();
}
function floor(x) {
  return finalise(x = new this(x), x.e + 1, 3);
}
function hypot() {
  var i, n, t = new this(0);
  external = false;
  for (i = 0; i < arguments.length; ) {
    n = new this(arguments[i++]);
    if (!n.d) {
      if (n.s) {
        external = true;
        return new this(1 / 0);
      }
      t = n;
    } else if (t.d) {
      t = t.plus(n.times(n));
    }
  }
  external = true;
  return t.sqrt();
}
function isDecimalInstance(obj) {
  return obj instanceof Decimal || obj && obj.toStringTag === tag || false;
}
function ln(x) {
  return new this(x).ln();
}
function log(x, y) {
  return new this(x).log(y);
}
function log2(x) {
  return new this(x).log(2);
}
function log10(x) {
  return new this(x).log(10);
}
function max() {
  return maxOrMin(this, arguments, -1);
}
function min() {
  return maxOrMin(this, arguments, 1);
}
function mod(x, y) {
  return new this(x).mod(y);
}
function mul(x, y) {
  return new this(x).mul(y);
}
function pow(x, y) {
  return new this(x).pow(y);
}
function random(sd) {
  var d, e, k, n, i = 0, r = new this(1), rd = [];
  if (sd === void 0) sd = this.precision;
  else checkInt32(sd, 1, MAX_DIGITS);
  k = Math.ceil(sd / LOG_BASE);
  if (!this.crypto) {
    for (; i < k; ) rd[i++] = Math.random() * 1e7 | 0;
  } else if (crypto.getRandomValues) {
    d = crypto.getRandomValues(new Uint32Array(k));
    for (; i < k; ) {
      n = d[i];
      if (n >= 429e7) {
        d[i] = crypto.getRandomValues(new Uint32Array(1))[0];
      } else {
        rd[i++] = n % 1e7;
      }
    }
  } else if (crypto.randomBytes) {
    d = crypto.randomBytes(k *= 4);
    for (; i < k; ) {
      n = d[i] + (d[i + 1] << 8) + (d[i + 2] << 16) + ((d[i + 3] & 127) << 24);
      if (n >= 214e7) {
        crypto.randomBytes(4).copy(d, i);
      } else {
        rd.push(n % 1e7);
        i += 4;
      }
    }
    i = k / 4;
  } else {
    throw Error(cryptoUnavailable);
  }
  k = rd[--i];
  sd %= LOG_BASE;
  if (k && sd) {
    n = mathpow(10, LOG_BASE - sd);
    rd[i] = (k / n | 0) * n;
  }
  for (; rd[i] === 0; i--) rd.pop();
  if (i < 0) {
    e = 0;
    rd = [0];
  } else {
    e = -1;
    for (; rd[0] === 0; e -= LOG_BASE) rd.shift();
    for (k = 1, n = rd[0]; n >= 10; n /= 10) k++;
    if (k < LOG_BASE) e -= LOG_BASE - k;
  }
  r.e = e;
  r.d = rd;
  return r;
}
function round(x) {
  return finalise(x = new this(x), x.e + 1, this.rounding);
}
function sign(x) {
  x = new this(x);
  return x.d ? x.d[0] ? x.s : 0 * x.s : x.s || NaN;
}
function sin(x) {
  return new this(x).sin();
}
function sinh(x) {
  return new this(x).sinh();
}
function sqrt(x) {
  return new this(x).sqrt();
}
function sub(x, y) {
  return new this(x).sub(y);
}
function sum() {
  var i = 0, args = arguments, x = new this(args[i]);
  external = false;
  for (; x.s && ++i < args.length; ) x = x.plus(args[i]);
  external = true;
  return finalise(x, this.precision, this.rounding);
}
function tan(x) {
  return new this(x).tan();
}
function tanh(x) {
  return new this(x).tanh();
}
function trunc(x) {
  return finalise(x = new this(x), x.e + 1, 1);
}
P[/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")] = P.toString;
P[Symbol.toStringTag] = "Decimal";
var Decimal = P.constructor = clone(DEFAULTS);
LN10 = new Decimal(LN10);
PI = new Decimal(PI);

// src/values/number.ts
var BigNumber = Decimal.clone({ precision: 154, modulo: Decimal.ROUND_DOWN });
function toNum(value) {
  if (typeof value === "number") return Number.isSafeInteger(value) ? value + 0 : new BigNumber(value);
  return value.isInteger() && value.abs().lte(Number.MAX_SAFE_INTEGER) ? value.toNumber() + 0 : value;
}
var toBig = (value) => typeof value === "number" ? new BigNumber(value) : value;
var toFloat = (value) => typeof value === "number" ? value : value.toNumber();
function parseNum(text) {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/.test(text)) return toNum(new BigNumber(text));
  const [, digits, twos] = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))[pP]([+-]?\d{1,4})$/.exec(text) ?? [];
  if (digits) return toNum(BigNumber.pow(2, twos).times(digits));
  if (/^[+-]?[Ii]nf$/.test(text)) return new BigNumber(text.startsWith("-") ? -Infinity : Infinity);
  return void 0;
}
var magnitude = (value) => typeof value === "number" || !value.isFinite() ? 0 : Math.abs(value.e);
function formatNum(value) {
  if (typeof value === "number") return String(value);
  if (!value.isFinite()) return value.isNegative() ? "-Inf" : "+Inf";
  return value.toFixed();
}
function compareNums(a, b) {
  return typeof a === "number" && typeof b === "number" ? Math.sign(a - b) : toBig(a).comparedTo(b);
}
var GUARD_DIGITS = 10;
var isInexact = (...operands) => operands.some((operand2) => !toBig(operand2).isInteger());
function calculate(operator, a, b) {
  if (operator === "%" && b === 0) return a;
  if (typeof a === "number" && typeof b === "number" && (operator !== "/" || a % b === 0)) {
    const exact = operator === "+" ? a + b : operator === "-" ? a - b : operator === "*" ? a * b : operator === "/" ? a / b : a % b;
    if (Number.isSafeInteger(exact)) return exact + 0;
  }
  const method = { "+": "plus", "-": "minus", "*": "times", "/": "dividedBy", "%": "modulo" }[operator];
  const result = toBig(a)[method](b);
  if (result.isNaN()) return void 0;
  const rounded = result.toSignificantDigits(BigNumber.precision - GUARD_DIGITS);
  return toNum(rounded.sd() < BigNumber.precision - 3 * GUARD_DIGITS && isInexact(a, b) ? rounded : result);
}

// src/values/types.ts
var PLAIN = { hasAny: false, hasOpaque: false, hasOptional: false };
var STRING = { kind: "string", ...PLAIN };
var NUMBER = { kind: "number", ...PLAIN };
var BOOL = { kind: "bool", ...PLAIN };
var ANY = { kind: "any", ...PLAIN, hasAny: true };
var OPAQUE = { kind: "opaque", ...PLAIN, hasOpaque: true };
var SOME_SEQUENCE = { ...OPAQUE, item: OPAQUE };
function collectionOf(kind, element) {
  return { kind, hasAny: element.hasAny, hasOpaque: element.hasOpaque, hasOptional: element.hasOptional, element };
}
var listOf = (element) => collectionOf("list", element);
var setOf = (element) => collectionOf("set", element);
var mapOf = (element) => collectionOf("map", element);
function shapeOf(members) {
  let hasAny = false;
  let hasOpaque = false;
  let hasOptional = false;
  for (const member of members) {
    hasAny ||= member.hasAny;
    hasOpaque ||= member.hasOpaque;
    hasOptional ||= member.hasOptional;
  }
  return { hasAny, hasOpaque, hasOptional };
}
function tupleOf(elements) {
  const { hasAny, hasOpaque, hasOptional } = shapeOf(elements);
  return { kind: "tuple", hasAny, hasOpaque, hasOptional, elements };
}
function objectOf(attributes, optional) {
  const { hasAny, hasOpaque, hasOptional } = shapeOf(attributes.values());
  return { kind: "object", hasAny, hasOpaque, hasOptional: hasOptional || !!optional?.size, attributes, optional };
}
function isPrimitive(type) {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}
function isCollection(type) {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}
function isUndecided(type) {
  return type.kind === "any" || type.kind === "opaque";
}
function memberTypes(type) {
  if (type.kind === "tuple") return type.elements;
  if (type.kind === "object") return [...type.attributes.values()];
  return isCollection(type) ? [type.element] : [];
}
function mapEntries(entries, change) {
  const changed = /* @__PURE__ */ new Map();
  for (const [key, value] of entries) changed.set(key, change(value, key));
  return changed;
}
function sameStructure(a, b, alike) {
  if (a.kind !== b.kind || a.kind === "opaque") return false;
  if (a.kind === "tuple") {
    const others = b.elements;
    return a.elements.length === others.length && a.elements.every((element, index2) => alike(element, others[index2]));
  }
  if (a.kind === "object") {
    const others = b.attributes;
    if (a.attributes.size !== others.size) return false;
    for (const [name, attribute] of a.attributes) {
      const other = others.get(name);
      if (!other || !alike(attribute, other)) return false;
    }
    return true;
  }
  return !isCollection(a) || alike(a.element, b.element);
}
function sameType(a, b) {
  return a === b || sameStructure(a, b, sameType);
}
function maybeSameType(a, b) {
  return a === b || a.kind === "opaque" || b.kind === "opaque" || sameStructure(a, b, maybeSameType);
}
function conforms(type, constraint) {
  return type === constraint || type.kind === "opaque" || isUndecided(constraint) || sameStructure(type, constraint, conforms);
}
function rewriter(applies) {
  const results = /* @__PURE__ */ new WeakMap();
  const rewrite = (type) => {
    if (!applies(type)) return type;
    let result = results.get(type);
    if (!result) {
      if (type.kind === "tuple") result = tupleOf(type.elements.map(rewrite));
      else if (type.kind === "object") result = objectOf(mapEntries(type.attributes, rewrite));
      else result = isCollection(type) ? collectionOf(type.kind, rewrite(type.element)) : OPAQUE;
      results.set(type, result);
    }
    return result;
  };
  return rewrite;
}
var withoutOptional = rewriter((type) => type.hasOptional);
var withAnyOpaque = rewriter((type) => type.hasAny || type.hasOptional);
function sharedType(types) {
  const first = types[0];
  if (!first) return OPAQUE;
  if (!first.hasOpaque && types.every((type) => sameType(type, first))) return withAnyOpaque(first);
  if (isCollection(first) && types.every((type) => type.kind === first.kind)) {
    return collectionOf(first.kind, sharedType(types.flatMap(memberTypes)));
  }
  if (types.every((type) => type.kind === "tuple" || type.kind === "list")) {
    return { ...OPAQUE, item: sharedType(types.flatMap(memberTypes)) };
  }
  const candidates = /* @__PURE__ */ new Map();
  for (const type of types) {
    const attributes = type.kind === "object" ? type.attributes : type.kind === "opaque" ? type.hints : void 0;
    if (!attributes) return OPAQUE;
    for (const [name, attribute] of attributes) {
      if (!candidates.get(name)?.push(attribute)) candidates.set(name, [attribute]);
    }
  }
  const open = types.filter((type) => type.kind === "opaque" && !!type.isOpen);
  for (const name of candidates.keys()) if (open.some(({ hints }) => !hints?.has(name))) candidates.delete(name);
  return { ...OPAQUE, hints: mapEntries(candidates, sharedType), isOpen: open.length > 0 };
}
var anyMemberTypes = /* @__PURE__ */ new WeakMap();
function anyMemberType(type) {
  if (isCollection(type)) return type.element;
  if (type.kind === "opaque" && type.isOpen) return OPAQUE;
  let member = anyMemberTypes.get(type);
  if (!member) {
    const members = type.kind === "opaque" ? type.item ? [type.item] : [...type.hints?.values() ?? []] : memberTypes(type);
    anyMemberTypes.set(type, member = sharedType(members));
  }
  return member;
}

// src/values/value.ts
function isSequence(value) {
  return value.kind === "tuple" || value.kind === "list" || value.kind === "set";
}
function isMapping(value) {
  return value.kind === "object" || value.kind === "map";
}
function isUnseen(value) {
  return value.kind === "unknown" || value.kind === "opaque";
}
function membersOf(value) {
  if (isSequence(value)) return value.data;
  return isMapping(value) ? [...value.data.values()] : [];
}
function sortedKeys(mapping) {
  return [...mapping.data.keys()].sort();
}

// src/values/make.ts
function make(kind, data2, type, marks, deep, size, origin) {
  return { kind, data: data2, type, marks, deep, size, origin };
}
function checkStringLength(length2) {
  if (length2 > LIMITS.stringLength) throw new LimitError(`a string grows past ${LIMITS.stringLength} characters`);
}
function checkValueSize(size) {
  if (size > LIMITS.valueSize) throw new LimitError(`a value grows past ${LIMITS.valueSize} elements`);
}
var CHARACTERS_PER_ELEMENT = 32;
var normalized = (text) => /[\u0300-\uffff]/.test(text) ? text.normalize() : text;
function makeString(given) {
  checkStringLength(given.length);
  const text = normalized(given);
  return make("string", text, STRING, 0, 0, 1 + Math.floor(text.length / CHARACTERS_PER_ELEMENT), void 0);
}
function makeNumber(number) {
  if (magnitude(number) > LIMITS.numberDigits)
    throw new LimitError(`a number grows past ${LIMITS.numberDigits} digits`);
  return make("number", toNum(number), NUMBER, 0, 0, 1, void 0);
}
var TRUE = make("bool", true, BOOL, 0, 0, 1, void 0);
var FALSE = make("bool", false, BOOL, 0, 0, 1, void 0);
var makeBool = (truth) => truth ? TRUE : FALSE;
function makeNull(type = ANY) {
  return make("null", void 0, type, 0, 0, 1, void 0);
}
function makeUnknown(type = ANY, origin, refinement) {
  return make("unknown", refinement, type, 0, HOLDS_UNKNOWN, 1, origin);
}
function makeOpaque(type = OPAQUE, standIn) {
  return make("opaque", standIn, withAnyOpaque(type), 0, HOLDS_OPAQUE, 1, void 0);
}
function container(kind, data2, members, type) {
  let deep = 0;
  let size = 1;
  for (const member of members) {
    deep |= member.deep;
    size += member.size;
  }
  checkValueSize(size);
  return make(kind, data2, type, 0, deep, size, void 0);
}
function makeTuple(items) {
  return container("tuple", items, items, void 0);
}
function makeObject(entries, type) {
  return container("object", entries, entries.values(), type);
}
function makeList(items, element) {
  return container("list", items, items, listOf(element));
}
function makeMap(entries, element) {
  return container("map", entries, entries.values(), mapOf(element));
}
function makeOrderedSet(members, type) {
  return container("set", members, members, type);
}
function typeOf(value) {
  return value.type ??= value.kind === "tuple" ? tupleOf(value.data.map(typeOf)) : objectOf(mapEntries(value.data, typeOf));
}
function withOrigin(value, origin, marks = 0) {
  return make(value.kind, value.data, value.type, value.marks | marks, value.deep | marks, value.size, origin);
}
function withMarks(value, marks) {
  return (value.marks | marks) === value.marks ? value : withOrigin(value, value.origin, marks);
}
function mapMembers(value, change) {
  let changed = value;
  if (isSequence(value)) {
    const items = value.data.map(change);
    changed = container(value.kind, items, items, value.type);
  } else if (isMapping(value)) {
    const entries = mapEntries(value.data, change);
    changed = container(value.kind, entries, entries.values(), value.type);
  }
  return withOrigin(changed, value.origin, value.marks);
}
function withoutMarks(value, marks = ALL_MARKS) {
  if (!(value.marks & marks)) return value;
  let deep = value.deep & ~ALL_MARKS | value.marks & ~marks;
  if (isSequence(value) || isMapping(value)) for (const member of value.data.values()) deep |= member.deep;
  return make(value.kind, value.data, value.type, value.marks & ~marks, deep, value.size, value.origin);
}
function withoutDeepMarks(value, marks = ALL_MARKS) {
  if (!(value.deep & marks)) return value;
  return withoutMarks(
    mapMembers(value, (member) => withoutDeepMarks(member, marks)),
    marks
  );
}
var deepMarks = (value) => value.deep & ALL_MARKS;
var holdsUnknown = (value) => (value.deep & HOLDS_UNKNOWN) !== 0;
var holdsOpaque = (value) => (value.deep & HOLDS_OPAQUE) !== 0;
var isWhollyKnown = (value) => (value.deep & (HOLDS_UNKNOWN | HOLDS_OPAQUE)) === 0;

// src/syntax/location.ts
var lineTables = /* @__PURE__ */ new WeakMap();
function contentStart(text) {
  return text.startsWith("\uFEFF") ? 1 : 0;
}
function lineStarts(file) {
  const known2 = lineTables.get(file);
  if (known2) return known2;
  const { text } = file;
  const starts = [contentStart(text)];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  lineTables.set(file, starts);
  return starts;
}
function nextCodePoint(text, offset) {
  return offset + ((text.codePointAt(offset) ?? 0) > 65535 ? 2 : 1);
}
function lineAt(file, offset) {
  const starts = lineStarts(file);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return low + 1;
}
function positionOf(file, offset) {
  const line = lineAt(file, offset);
  const before2 = file.text.slice(lineStarts(file)[line - 1], offset);
  return [line, 1 + before2.length - (before2.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0)];
}
function locate({ file, start, end }) {
  const [line, column] = positionOf(file, start);
  const [endLine, endColumn] = positionOf(file, end);
  return { file: file.path, line, column, endLine, endColumn };
}
function offsetOf(file, line, column) {
  const { text } = file;
  const starts = lineStarts(file);
  let offset = starts[Math.max(line, 1) - 1];
  if (offset === void 0) return text.length;
  for (let passed = 1; passed < column && offset < text.length; passed++) {
    if (text[offset] === "\n" || text.startsWith("\r\n", offset)) break;
    offset = nextCodePoint(text, offset);
  }
  return offset;
}
function textOf({ file, start, end }) {
  return file.text.slice(start, end);
}
function compareRanges(a, b) {
  if (a.file.path !== b.file.path) return a.file.path < b.file.path ? -1 : 1;
  return a.start - b.start || a.end - b.end;
}

// src/rules/rewrites/edit.ts
var replace = (range2, text) => ({ range: range2, text });
var span = ({ file }, start, end) => ({ file, start, end });
var before = (range2, text) => replace(span(range2, range2.start, range2.start), text);
var after = (range2, text) => replace(span(range2, range2.end, range2.end), text);
var surround = (range2, open, close) => [
  before(range2, open),
  after(range2, close)
];
var callOn = (name, range2) => surround(range2, `${name}(`, ")");
function keepOnly(outer, inner, open = "", close = "") {
  return [replace(span(outer, outer.start, inner.start), open), replace(span(outer, inner.end, outer.end), close)];
}
var bindsLoosely = ({ kind }) => kind === "conditional" || kind === "binary" || kind === "unary";
var operand = (expression) => bindsLoosely(expression) ? `(${textOf(expression)})` : textOf(expression);
function fitted(text, parent) {
  const isDelimited = !parent || ["call", "tuple", "object", "wrapped", "template"].includes(parent.kind);
  return isDelimited ? text : `(${text})`;
}
function inPlaceOf(outer, inner, parent) {
  const needsParentheses = bindsLoosely(inner) && (textOf(inner).includes("\n") || fitted("", parent) !== "");
  return needsParentheses ? keepOnly(outer, inner, "(", ")") : keepOnly(outer, inner);
}
var isCallOf = (node, name) => node.kind === "call" && node.name === name && node.args.length === 1 && !node.expands;
function isEmptyLiteral(expression) {
  const inner = unwrap(expression);
  if (inner.kind === "call" && /^to(list|set|map)$/.test(inner.name) && inner.args.length === 1)
    return isEmptyLiteral(inner.args[0]);
  return (inner.kind === "tuple" || inner.kind === "object") && inner.items.length === 0;
}
function freshName(wanted, ...ranges) {
  const words = new Set(ranges.flatMap((range2) => textOf(range2).match(/(?<![.\w-])[\w-]+/g) ?? []));
  let name = wanted;
  for (let suffix = 2; words.has(name); suffix++) name = `${wanted}${suffix}`;
  return name;
}
function textWith(range2, edits) {
  let text = "";
  let copied = range2.start;
  for (const edit of edits.toSorted((a, b) => a.range.start - b.range.start || a.range.end - b.range.end)) {
    text += range2.file.text.slice(copied, edit.range.start) + edit.text;
    copied = edit.range.end;
  }
  return text + range2.file.text.slice(copied, range2.end);
}
function rename(range2, name, meant, atEnd = false) {
  const offset = atEnd ? textOf(range2).lastIndexOf(name) : textOf(range2).indexOf(name);
  return offset < 0 ? [] : [replace(span(range2, range2.start + offset, range2.start + offset + name.length), meant)];
}

// src/values/print.ts
function quote(text) {
  const escaped = JSON.stringify(text).replace(
    /\\(.)/g,
    (escape2, letter) => letter === "b" ? "\\u0008" : letter === "f" ? "\\u000c" : escape2
  );
  return escaped.replace(/([$%])\{/g, "$1$1{");
}
var isIdentifier = (name) => /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name);
var printKey = (name) => isIdentifier(name) && name !== "for" ? name : quote(name);
function printType(type) {
  switch (type.kind) {
    case "list":
    case "set":
    case "map":
      return `${type.kind}(${printType(type.element)})`;
    case "tuple":
      return `tuple([${type.elements.map(printType).join(", ")}])`;
    case "object": {
      const attributes = [...type.attributes].map(
        ([name, attribute]) => `${printKey(name)} = ${type.optional?.has(name) ? `optional(${printType(attribute)})` : printType(attribute)}`
      );
      return attributes.length > 0 ? `object({ ${attributes.join(", ")} })` : "object({})";
    }
    case "opaque":
      return "any";
    default:
      return type.kind;
  }
}
function printValue(value, indent2) {
  if (value.marks & UNPRINTABLE) {
    return value.marks & (SENSITIVE | CONCEALED) ? "(sensitive value)" : value.marks & EPHEMERAL ? "(ephemeral value)" : "(value from the plan)";
  }
  const inner = indent2 === void 0 ? void 0 : `${indent2}  `;
  const enclose = (open, lines, close) => {
    const pad = open === "{" ? " " : "";
    let text = open + close;
    if (lines.length > 0 && inner === void 0) text = `${open}${pad}${lines.join(", ")}${pad}${close}`;
    else if (lines.length > 0)
      text = `${open}
${lines.map((line) => `${inner}${line}${pad ? "" : ","}
`).join("")}${indent2}${close}`;
    return value.kind === "tuple" || value.kind === "object" ? text : `to${value.kind}(${text})`;
  };
  switch (value.kind) {
    case "string":
      return quote(value.data);
    case "number":
      return formatNum(value.data);
    case "bool":
      return String(value.data);
    case "null":
      return "null";
    case "unknown":
      return "(known after apply)";
    case "opaque":
      return typeOf(value).kind === "opaque" ? "(opaque)" : `(opaque ${typeOf(value).kind})`;
    case "list":
    case "set":
    case "tuple":
      return enclose(
        "[",
        value.data.map((item) => printValue(item, inner)),
        "]"
      );
    case "map":
    case "object":
      return enclose(
        "{",
        sortedKeys(value).map((key) => `${printKey(key)} = ${printValue(value.data.get(key), inner)}`),
        "}"
      );
  }
}

// src/rules/support/prose.ts
var LONGEST_QUOTE = 70;
function code(text) {
  const flat = [...text.replace(/[\s\p{Cc}]+/gu, " ").replaceAll("`", "'")];
  return `\`${flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE - 1).join("")}\u2026` : flat.join("")}\``;
}
var capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function listed(items, most = 4) {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown[0] ?? "";
}
function isQuotable(expression) {
  let quotable = !expression.file.remote && expression.end - expression.start <= LONGEST_QUOTE;
  if (quotable) {
    visit(expression, (node, parent) => {
      if (node.kind === "string" && node.value && parent?.kind !== "index") quotable = false;
    });
  }
  return quotable;
}
function nameOf(given, fallback = "this value") {
  const expression = unwrap(given);
  if (expression.kind === "item" || expression.kind === "number") return fallback;
  if (isQuotable(expression) && !/^(\[\*\]|\.\*)/.test(textOf(expression))) return code(textOf(expression));
  return expression.kind === "call" && !expression.file.remote ? `the result of ${code(`${expression.name}()`)}` : fallback;
}
function addressOf({ type, labels }) {
  const prefix = type === "resource" ? [] : [type === "variable" ? "var" : type];
  return [...prefix, ...labels].join(".");
}
function placeOf({ file, start }) {
  return file.remote ? "(in a remote module)" : `(${code(`${file.path.split("/").slice(-2).join("/")}:${lineAt(file, start)}`)})`;
}
var PLURALS = { bool: "bools", tuple: "lists" };
function describeType(type) {
  if (type.kind === "opaque") return type.item ? "a list" : "a value";
  if (type.kind === "any") return "a value of undecided type";
  if (type.kind === "object") return "an object";
  if (type.kind === "tuple") return "a list";
  if (!isCollection(type) || isUndecided(type.element)) return `a ${type.kind}`;
  return `a ${type.kind} of ${PLURALS[type.element.kind] ?? `${type.element.kind}s`}`;
}
var describeExactly = (type) => type.kind === "tuple" ? "a tuple" : describeType(type);
var describe = (value) => value.kind === "null" ? "null" : describeType(typeOf(value));
var isPrintable = (value) => (value.deep & UNPRINTABLE) === 0;
function show(value, fallback) {
  return isPrintable(value) && value.size < 4 && value.kind !== "unknown" && value.kind !== "opaque" ? code(printValue(value)) : fallback;
}
function printPath(path) {
  const steps = path.map(
    (step) => typeof step === "number" ? `[${step}]` : isIdentifier(step) ? `.${step}` : `[${quote(step)}]`
  );
  return steps.join("").replace(/^\./, "");
}
function explainMismatch(subject, value, { reason, path, from, to }) {
  const part = (steps) => {
    if (steps.length === 0) return subject;
    return value.marks & UNPRINTABLE || value.deep & FROM_PLAN ? `a part of ${subject}` : `${code(printPath(steps))} in ${subject}`;
  };
  if (reason === "missing-attribute") {
    return capitalised(`${part(path.slice(0, -1))} lacks the required attribute ${code(String(path.at(-1)))}.`);
  }
  if (reason === "text") return capitalised(`${part(path)} is a string that does not read as ${describeType(to)}.`);
  if (reason === "mixed-elements") {
    return `The elements of ${part(path)} have no one type in common, which ${code(printType(to))} needs.`;
  }
  const isElement = path.length === 0 && !sameType(typeOf(value), from);
  return capitalised(
    `${isElement ? `an element of ${subject}` : part(path)} is ${describeType(from)}, where ${describeType(to)} is needed.`
  );
}

// src/rules/support/history.ts
var MOST_LINKS = 300;
var MOST_VISITED = 2e4;
function findLink(links, kind) {
  return links.find((link) => link.origin.kind === kind);
}
function inputsOf(origin) {
  if (origin.kind !== "conditional") return origin.inputs;
  const [condition, whenTrue, whenFalse] = origin.inputs;
  if (condition.kind === "unknown") return [condition];
  return condition.kind === "opaque" ? origin.inputs : [condition.data === false || condition.data === "false" ? whenFalse : whenTrue];
}
var PASSING = /* @__PURE__ */ new Set([
  "variable",
  "argument",
  "assignment",
  "default",
  "local",
  "output",
  "converted",
  "conditional"
]);
function passage(start, links = []) {
  for (let value = start; value?.origin && links.length < MOST_LINKS; ) {
    const origin = value.origin;
    links.push({ origin, value });
    if (origin.kind === "part") passage(origin.inputs[1], links);
    const inputs = inputsOf(origin);
    const isPartOfUnseen = origin.kind === "expression" && (origin.at.kind === "attribute" || origin.at.kind === "index");
    value = origin.kind === "part" || isPartOfUnseen || PASSING.has(origin.kind) && inputs.length === 1 ? inputs[0] : void 0;
  }
  return links;
}
function ownPassage(start) {
  const links = [];
  for (let value = start; value?.origin && links.length < MOST_LINKS; ) {
    const origin = value.origin;
    links.push({ origin, value });
    const inputs = inputsOf(origin);
    value = origin.kind === "part" || PASSING.has(origin.kind) && inputs.length === 1 ? inputs[0] : void 0;
  }
  return links;
}
function trail(start, has, holds, allInputs) {
  const links = [];
  for (let value = start; value && links.length < MOST_LINKS; ) {
    const origin = value.origin;
    if (!has(value)) {
      for (let holder = value; holder && links.length < MOST_LINKS; ) {
        passage(holder, links);
        const made = ownPassage(holder).at(-1)?.origin;
        const sources = made?.kind === "call" ? made.inputs.filter((input) => holds(input) && !has(input)) : [];
        holder = sources.length === 1 ? sources[0] : void 0;
      }
      value = membersOf(value).find(holds);
    } else if (!origin) break;
    else {
      links.push({ origin, value });
      if (origin.kind === "part" && has(origin.inputs[0])) passage(origin.inputs[1], links);
      const inputs = allInputs ? origin.inputs : inputsOf(origin);
      const own = inputs.filter(has);
      value = own.find((input) => own.length === 1 || findLink(ownPassage(input), "hidden")) ?? own[0] ?? inputs.find(holds);
    }
  }
  return links;
}
var isUnknown = (value) => value.kind === "unknown";
var unknownTrail = (value) => trail(value, isUnknown, holdsUnknown, false);
function markTrail(value, marks) {
  return trail(
    value,
    (part) => (part.marks & marks) !== 0,
    (part) => (part.deep & marks) !== 0,
    true
  );
}
function unknownCauses(values) {
  const links = [];
  const visited = new Set(values.filter(holdsUnknown));
  for (const value of visited) {
    if (visited.size > MOST_VISITED) break;
    let next = membersOf(value);
    if (value.kind === "unknown" && value.origin) {
      links.push({ origin: value.origin, value });
      next = value.origin.kind === "part" && value.origin.inputs[0].origin ? [value.origin.inputs[0]] : inputsOf(value.origin);
      if (value.origin.kind !== "deferred" && next.some(isUnknown)) next = next.filter(isUnknown);
    }
    for (const input of next) if (holdsUnknown(input)) visited.add(input);
  }
  return links;
}

// src/rules/support/steps.ts
function callStep(name, value, inputs) {
  const call2 = code(`${name}()`);
  if (value.kind === "unknown") {
    if (inputs.length === 0) return `${call2} is known only after apply`;
    return inputs.some((input) => input.kind === "unknown") ? void 0 : `${call2} makes the whole value unknown, as a part of it is`;
  }
  if (value.marks & SENSITIVE && !inputs.some((input) => input.marks & SENSITIVE))
    return `${call2} makes the whole value sensitive`;
  return `${call2} gives ${describe(value)}`;
}
function stepOf({ origin, value }) {
  const say = (message, at = origin.at) => message ? { message: capitalised(message), at } : void 0;
  switch (origin.kind) {
    case "resource":
      return say(
        `${code(addressOf(origin.at))} ${origin.at.type === "resource" ? "is planned here" : "is read here"}`,
        origin.at.header
      );
    case "deferred":
      return say(`${code(addressOf(origin.at))} is not read until apply`, origin.at.header);
    case "placeholder":
    case "probe":
    case "variable": {
      const isMarked = value.marks & ENGINE_MARKS && origin.at.body.attributes.has("sensitive");
      return say(`${code(addressOf(origin.at))} is declared ${isMarked ? "sensitive " : ""}here`, origin.at.header);
    }
    case "argument":
      return { message: `It is passed to the module as ${code(origin.at.name)}`, at: origin.at, argument: origin.at };
    case "assignment":
      return say(`${code(`var.${origin.at.name}`)} is set here`);
    case "default":
      return say("The default applies");
    case "local":
      return say(`It is held in ${code(`local.${origin.at.name}`)}`);
    case "output": {
      const value2 = origin.at.body.attributes.get("value");
      return say(`It leaves the module as the output ${code(origin.at.labels[0] ?? "")}`, value2 ?? origin.at.header);
    }
    case "part":
      return say(
        value.kind === "unknown" && isSource(origin.inputs[0]) ? `${nameOf(origin.at)} is known only after apply` : void 0
      );
    case "hidden":
      return say(`${code(`${origin.at.name}()`)} makes the whole value unknown, as a part of it is`);
    case "call":
      return say(callStep(origin.at.name, value, origin.inputs));
    case "conditional":
      return say(origin.inputs[0].kind === "unknown" ? "This condition is unknown, and so is the result" : void 0);
    case "converted":
      return say(
        `It is converted from ${describeExactly(typeOf(origin.inputs[0]))} to ${describeExactly(typeOf(value))}`
      );
    case "expression":
      return say(
        origin.at.kind === "for" && value.kind === "unknown" ? "This `for` is unknown, as its collection, a key or its filter is" : void 0
      );
  }
}
var isSource = (value) => value.origin?.kind === "resource" || value.origin?.kind === "deferred";
function stepsOf(links) {
  const places = /* @__PURE__ */ new Set();
  return links.toReversed().flatMap((link) => {
    const step = stepOf(link);
    if (!step || places.has(step.at)) return [];
    places.add(step.at);
    return [step];
  });
}
var stepsTo = (...values) => stepsOf(values.toReversed().flatMap((value) => passage(value)));
function sourceOf(links) {
  const read2 = links.findLast(
    ({ origin }) => origin.kind === "part" && origin.inputs[0].kind === "unknown" && isSource(origin.inputs[0])
  );
  const last = links.at(-1)?.origin;
  if (last?.kind === "call") return `${code(`${last.at.name}()`)} ${placeOf(last.at)}`;
  if (last?.kind === "probe") return `a value passed in ${code(addressOf(last.at))}`;
  if (last?.kind !== "resource" && last?.kind !== "deferred") return "a value";
  if (last.at.file.remote) return "a resource in a remote module";
  const address = addressOf(last.at);
  if (read2?.origin.kind !== "part" || read2.origin.at.kind !== "attribute")
    return `${code(address)} ${placeOf(last.at)}`;
  return `${code(`${address}.${read2.origin.at.name}`)} ${placeOf(read2.origin.at)}`;
}
function typeSource(value) {
  const { kind } = typeOf(value);
  for (const { origin, value: made } of passage(value)) {
    if (origin.at.file.remote) break;
    const isTyped = origin.kind === "placeholder" || origin.kind === "variable" ? origin.at.type === "variable" && origin.at.body.attributes.has("type") : false;
    if (isTyped && "labels" in origin.at && typeOf(made).kind === kind && (origin.kind === "placeholder" || origin.inputs[0]?.origin?.kind === "converted" || made.kind === "opaque")) {
      return ` Its type comes from the declaration of ${code(addressOf(origin.at))} ${placeOf(origin.at)}.`;
    }
    if (origin.kind === "call" && typeOf(made).kind === kind)
      return ` It comes from ${code(`${origin.at.name}()`)} ${placeOf(origin.at)}.`;
    if ((origin.kind === "resource" || origin.kind === "placeholder") && /^(resource|data)$/.test(origin.at.type) && kind !== "object") {
      return ` That is its type in the provider's schema for ${code(origin.at.labels[0] ?? "")}.`;
    }
  }
  return "";
}
function howItSpreads(links) {
  const choice = links.filter(({ origin }) => origin.kind === "conditional" && origin.inputs[1].size > 1);
  for (const { origin, value } of [...choice, ...links.toReversed()]) {
    if (value.kind !== "unknown" || origin.at.file.remote) continue;
    const place = placeOf(origin.at);
    if (origin.kind === "deferred" && origin.inputs.length > 0) {
      return ` That goes into ${code(addressOf(origin.at))} ${place}, so Terraform does not read any of it until apply.`;
    }
    if (origin.kind === "conditional" && origin.inputs[0].kind === "unknown" && origin.inputs[1].size > 1) {
      return ` It decides a conditional ${place}, whose result is then unknown whatever the arms hold.`;
    }
    if (origin.kind === "call" && origin.inputs.length > 0 && !origin.inputs.some((input) => input.kind === "unknown")) {
      const isSetLength = origin.at.name === "length" && origin.inputs[0].kind === "set";
      if (isSetLength) return " A set's length is unknown while its members may turn out equal; a list's is not.";
      return ` ${code(`${origin.at.name}()`)} ${place} gives a wholly unknown result if any part of its input is unknown.`;
    }
    if (origin.kind === "expression" && origin.at.kind === "binary" && origin.at.operator.endsWith("=")) {
      return ` Terraform can't decide the comparison ${place} without that value.`;
    }
  }
  return "";
}

// src/rules/argument-expansion.ts
var TAKES_EACH = /* @__PURE__ */ new Set(["merge", "min", "max", "cidrsubnets"]);
function withoutDots(call2) {
  const last = call2.args.at(-1);
  const dots = call2.file.text.indexOf("...", last.end);
  return { description: "Pass it as one argument", edits: [replace(span(call2, dots, dots + "...".length), "")] };
}
function explainRefused({ plan }, { at, expression, value }) {
  const last = expression.args.at(-1);
  const { kind } = typeOf(value);
  const shared = { at, diagnostic: "Invalid expanding argument value", culprits: [value], trace: () => stepsTo(value) };
  if (kind === "any" && value.kind !== "null") {
    return {
      ...shared,
      problem: `${plan.release.name} can't expand a value whose type is not yet decided`,
      cause: `It first checks the call without the variables' values, and ${nameOf(last)} then has no type. Terraform 0.13 and later accept it.`,
      advice: "Upgrade, or pass the arguments one by one.",
      rewrites: () => [
        {
          description: "Give it a type with `flatten()`",
          edits: surround(last, "flatten([", "])"),
          caution: "Lists among its elements are flattened too."
        }
      ]
    };
  }
  const values = {
    description: "Expand the map's values",
    edits: callOn("values", last),
    caution: "They are passed in the order of their keys."
  };
  return {
    ...shared,
    problem: `\`...\` can't expand ${describe(value)}`,
    cause: `${capitalised(nameOf(last))} is ${describe(value)}, and \`...\` needs a list, tuple or set.`,
    advice: "Expand `values()` of a map, or drop the `...`.",
    rewrites: () => value.kind === "null" ? [] : kind === "map" || kind === "object" ? [values, withoutDots(expression)] : [withoutDots(expression)]
  };
}
function explainCall({ at, expression: call2, args, failure }) {
  const [last, value] = [call2.args.at(-1), args.at(-1)];
  if (!last || !value || failure.reason === "null") return void 0;
  const name = code(`${call2.name}()`);
  const shared = { at, diagnostic: "Invalid function argument", culprits: [value], trace: () => stepsTo(value) };
  if (call2.expands) {
    if (failure.reason !== "arity" && !(failure.reason === "type" && ["join", "flatten", "concat", "toset", "tolist"].includes(call2.name)))
      return void 0;
    return {
      ...shared,
      problem: `\`...\` gives ${name} arguments that it can't take`,
      cause: `It passes each element of ${nameOf(last)} on its own, and ${name} fails: ${failure.detail}.`,
      advice: "Drop the `...`, or expand a list that has the right elements.",
      dependsOnContent: failure.reason === "arity",
      rewrites: () => [withoutDots(call2)]
    };
  }
  const isList = value.kind !== "null" && ["list", "tuple", "set"].includes(typeOf(value).kind);
  if (!isList || !TAKES_EACH.has(call2.name) || call2.name === "cidrsubnets" && args.length < 2 || (failure.argument ?? args.length - 1) !== args.length - 1)
    return void 0;
  return {
    ...shared,
    problem: `${name} is given a list where it takes the elements one by one`,
    cause: `${capitalised(nameOf(last, "the last argument"))} is a list, and without \`...\` it is a single argument.`,
    advice: "Add `...` after it.",
    rewrites: () => [{ description: "Expand it with `...`", edits: [after(last, "...")] }]
  };
}
var argumentExpansion = {
  id: "argument-expansion",
  summary: "`...` is missing, misplaced, or used before Terraform 0.13 on a value of undecided type",
  manual: {
    why: "`merge()`, `min()`, `max()` and `cidrsubnets()` take each item as an argument of its own. `...` after the last argument spreads a list, tuple or set into such arguments; it does not work on a map.",
    bad: `output "tags" {
  value = merge([{ team = "web" }, { tier = "gold" }])
}`,
    good: `output "tags" {
  value = merge([{ team = "web" }, { tier = "gold" }]...)
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "expansion") return explainRefused(scene, event);
    return event.kind === "call" ? explainCall(event) : void 0;
  }
};

// src/evaluate/traversals.ts
var isStaticStep = (node) => node.kind === "attribute" || node.kind === "index" && (node.key.kind === "number" || node.key.kind === "string");
function collectTraversals(expression, bound, found) {
  switch (expression.kind) {
    case "string":
    case "number":
    case "constant":
    case "item":
      break;
    case "for": {
      collectTraversals(expression.collection, bound, found);
      const depth = bound.length;
      bound.push(expression.valueName, expression.keyName ?? expression.valueName);
      for (const part of [expression.key, expression.value, expression.condition]) {
        if (part) collectTraversals(part, bound, found);
      }
      bound.length = depth;
      break;
    }
    case "name":
    case "attribute":
    case "index": {
      const steps = [];
      let root = expression;
      for (; isStaticStep(root); root = root.source) steps.push(root);
      if (root.kind === "name") {
        if (!bound.includes(root.name)) found.push({ root, steps: steps.reverse() });
      } else if (steps.length > 0) collectTraversals(root, bound, found);
      else for (const child of children(root)) collectTraversals(child, bound, found);
      break;
    }
    case "call": {
      const isConvert = expression.name === "convert" || expression.name === "core::convert";
      for (const argument of isConvert ? expression.args.slice(0, 1) : expression.args)
        collectTraversals(argument, bound, found);
      break;
    }
    default:
      for (const child of children(expression)) collectTraversals(child, bound, found);
  }
  return found;
}

// src/simulate/definitions.ts
function toReference(traversal, isAside = false, dynamic2) {
  const { root, steps } = traversal;
  const wanted = root.name === "data" || root.name === "ephemeral" || root.name === "resource" ? 2 : 1;
  let key = root.name;
  let length2 = 0;
  for (let step = steps[0]; length2 < wanted && step?.kind === "attribute"; step = steps[++length2]) {
    key = length2 === 0 && key === "resource" ? step.name : `${key}.${step.name}`;
  }
  return { root, steps, key, length: length2, isAside, dynamic: dynamic2 };
}
var referencesIn = (expression) => collectTraversals(expression, [], []).map((traversal) => toReference(traversal));
function iteratorOf(dynamic2) {
  const iterator = dynamic2.body.attributes.get("iterator")?.value;
  return iterator?.kind === "name" ? iterator.name : dynamic2.labels[0] ?? "";
}
function referencesOf(needed, aside = []) {
  const references = [];
  const found = [];
  function collect2(part, bound, isAside, dynamic2) {
    if (!part) return;
    if ("kind" in part || "value" in part) {
      collectTraversals("kind" in part ? part : part.value, bound, found);
      for (const traversal of found) references.push(toReference(traversal, isAside, dynamic2));
      if (found.length > 0) found.length = 0;
    } else if ("attributes" in part) {
      for (const attribute of part.attributes.values()) collect2(attribute.value, bound, isAside, dynamic2);
      for (const block of part.blocks) collect2(block, bound, isAside, dynamic2);
    } else if (part.type === "dynamic") {
      collect2(part.body.attributes.get("for_each"), bound, isAside, dynamic2);
      for (const content of part.body.blocks) collect2(content.body, [...bound, iteratorOf(part)], isAside, part);
    } else collect2(part.body, bound, isAside, dynamic2);
  }
  for (const part of needed) collect2(part, [], false, void 0);
  for (const part of aside) collect2(part, [], true, void 0);
  return references;
}
function isSurelyUsed(provider, module) {
  if (provider.body.attributes.has("alias")) return false;
  return [...module.resources.values()].some(
    (resource) => resource.provider === provider.labels[0] && !resource.block.body.attributes.has("provider")
  );
}
function list(module) {
  const found = [];
  const add2 = (subject, key, range2, references) => {
    found.push({ kind: subject.kind, source: subject.source, key, range: range2, references });
  };
  for (const source of module.variables.values()) {
    add2({ kind: "variable", source }, `var.${source.name}`, source.block, referencesOf([], source.validations));
  }
  for (const source of module.locals.values())
    add2({ kind: "local", source }, `local.${source.name}`, source, referencesOf([source]));
  for (const source of module.resources.values()) {
    const needed = [source.count, source.forEach, source.enabled, source.config, ...source.dependsOn];
    add2(
      { kind: "resource", source },
      source.address,
      source.block,
      referencesOf(needed, [...source.conditions, ...source.provisioners])
    );
  }
  for (const source of module.calls.values()) {
    const needed = [source.count, source.forEach, source.enabled, ...source.arguments.values(), ...source.dependsOn];
    add2({ kind: "call", source }, source.address, source.block, referencesOf(needed));
  }
  for (const source of module.outputs.values()) {
    add2(
      { kind: "output", source },
      `output.${source.name}`,
      source.block,
      referencesOf([source.value], source.conditions)
    );
  }
  for (const source of module.checks) {
    const assertions = source.body.blocks.filter((block) => block.type === "assert");
    add2({ kind: "check", source }, `check.${source.labels[0]}`, source, referencesOf(assertions));
  }
  for (const [index2, source] of module.imports.entries()) {
    const { attributes } = source.body;
    add2(
      { kind: "import", source },
      `import.${index2}`,
      source,
      referencesOf([attributes.get("for_each"), attributes.get("id")])
    );
  }
  for (const source of module.providerBlocks) {
    if (isSurelyUsed(source, module))
      add2({ kind: "provider", source }, `provider.${source.labels[0]}`, source, referencesOf([source]));
  }
  return found;
}
function sort(byKey) {
  const ordered = [];
  const cycles = [];
  const DONE = -1;
  const depths = /* @__PURE__ */ new Map();
  const inCycles = /* @__PURE__ */ new Set();
  for (const start of byKey.values()) {
    if (depths.has(start)) continue;
    const path = [start];
    const nextReference = [0];
    depths.set(start, 0);
    while (path.length > 0) {
      const top = path.length - 1;
      const reference = path[top].references[nextReference[top]++];
      if (!reference) {
        depths.set(path[top], DONE);
        ordered.push(path.pop());
        nextReference.pop();
        continue;
      }
      const isOwn = reference.key === path[top].key && path[top].kind === "resource";
      const needed = reference.isAside || isOwn ? void 0 : byKey.get(reference.key);
      const depth = needed && depths.get(needed);
      if (needed && depth === void 0) {
        depths.set(needed, path.push(needed) - 1);
        nextReference.push(0);
      } else if (needed && depth !== DONE && !inCycles.has(needed) && !inCycles.has(path[top])) {
        const cycle = path.slice(depth);
        if (cycle.some((member) => member.kind === "call")) continue;
        cycles.push(cycle);
        for (const member of cycle) inCycles.add(member);
      }
    }
  }
  return { ordered, cycles };
}
var known = /* @__PURE__ */ new WeakMap();
function definitionsOf(module) {
  let definitions = known.get(module);
  if (!definitions) {
    const byKey = new Map(list(module).map((definition) => [definition.key, definition]));
    known.set(module, definitions = { byKey, ...sort(byKey) });
  }
  return definitions;
}
var dependents = /* @__PURE__ */ new WeakMap();
function downstreamOf(module, keys2) {
  let users = dependents.get(module);
  if (!users) {
    dependents.set(module, users = /* @__PURE__ */ new Map());
    for (const { key, references } of definitionsOf(module).ordered) {
      for (const reference of references) if (!users.get(reference.key)?.push(key)) users.set(reference.key, [key]);
    }
  }
  const reached = new Set(keys2);
  for (const key of reached) for (const user of users.get(key) ?? []) reached.add(user);
  return reached;
}

// src/values/preference.ts
var FAMILIES = [
  ["list", "tuple", "set"],
  ["map", "object"]
];
function agreement(orders) {
  return Number(orders.some((order) => order > 0)) - Number(orders.some((order) => order < 0));
}
function compare(a, b) {
  if (a.kind === "any" || b.kind === "any") return Number(a.kind === "any") - Number(b.kind === "any");
  if (isPrimitive(a) && isPrimitive(b)) return Number(b.kind === "string") - Number(a.kind === "string");
  if (a.kind !== b.kind) {
    const family = FAMILIES.find((kinds) => kinds.includes(a.kind) && kinds.includes(b.kind));
    return family ? family.indexOf(a.kind) - family.indexOf(b.kind) : 0;
  }
  if (isCollection(a)) return compare(a.element, b.element);
  if (a.kind === "tuple") {
    const others2 = b.elements;
    return a.elements.length === others2.length ? agreement(a.elements.map((element, index2) => compare(element, others2[index2]))) : 0;
  }
  if (a.kind !== "object") return 0;
  const others = b.attributes;
  const names = [...a.attributes.keys()];
  if (names.length !== others.size || !names.every((name) => others.has(name))) return 0;
  return agreement(names.map((name) => compare(a.attributes.get(name), others.get(name))));
}
function byPreference(types) {
  const ordered = [];
  let left = types;
  while (left.length > 0) {
    const pool = left;
    const best = new Set(pool.filter((type) => !pool.some((other) => compare(other, type) < 0)));
    if (best.size === 0) break;
    ordered.push(...best);
    left = pool.filter((type) => !best.has(type));
  }
  return ordered;
}

// src/values/compatibility.ts
var within = (step, mismatch) => ({
  ...mismatch,
  path: [step, ...mismatch.path]
});
function mismatchOf(from, to) {
  if (from === to || isUndecided(from) || isUndecided(to)) return void 0;
  if (isPrimitive(from) && isPrimitive(to) && (from === STRING || to === STRING)) return void 0;
  if (isCollection(to)) {
    const keyed = to.kind === "map";
    if (isCollection(from) && from.kind === "map" === keyed) return mismatchOf(from.element, to.element);
    if (from.kind === (keyed ? "object" : "tuple")) return membersMismatch(from, to);
  } else if (to.kind === "object" && (from.kind === "object" || from.kind === "map")) {
    for (const [name, wanted] of to.attributes) {
      const optional = to.optional?.has(name);
      const given = from.kind === "object" ? from.attributes.get(name) : optional ? void 0 : from.element;
      if (!given && !optional) return { reason: "missing-attribute", path: [name], from, to };
      const mismatch = given && mismatchOf(given, wanted);
      if (mismatch) return within(name, mismatch);
    }
    return void 0;
  } else if (to.kind === "tuple" && from.kind === "tuple" && from.elements.length === to.elements.length) {
    return firstMismatch(from.elements.entries(), (index2) => to.elements[index2]);
  }
  return { reason: "kind", path: [], from, to };
}
function firstMismatch(members, wanted) {
  for (const [key, member] of members) {
    const mismatch = mismatchOf(member, wanted(key));
    if (mismatch) return within(key, mismatch);
  }
  return void 0;
}
function membersMismatch(from, to) {
  const element = elementTypeFor(from, to);
  if (!element) return { reason: "mixed-elements", path: [], from, to };
  return firstMismatch(
    from.kind === "tuple" ? from.elements.entries() : from.attributes,
    () => element
  );
}
function elementTypeFor(from, to) {
  if (to.element.kind !== "any") return to.element;
  const members = memberTypes(from);
  if (members.length === 0) return ANY;
  const element = unify(members);
  if (element === ANY && from.kind === "tuple" && members.some((member) => member !== ANY)) return void 0;
  return element;
}
function distinctTypes(types) {
  const distinct2 = [];
  const MOST_COMPARED2 = 16;
  for (const type of types) {
    if (!distinct2.slice(0, MOST_COMPARED2).some((other) => sameType(type, other))) distinct2.push(type);
  }
  return distinct2;
}
function unify(given) {
  const types = distinctTypes(given);
  if (types.length === 0) return void 0;
  if (types.length === 1) return types[0];
  if (types.some((type) => type.kind === "opaque")) {
    return types.includes(STRING) && types.every((type) => isPrimitive(type) || isUndecided(type)) ? STRING : OPAQUE;
  }
  return unifySeen(types);
}
var MOST_RANKED = 200;
function unifySeen(types) {
  const decided = types.filter((type) => type !== ANY);
  const kinds = new Set(decided.map((type) => type.kind));
  const first = decided[0];
  if (kinds.size === 1 && !isPrimitive(first)) {
    if (decided.length < types.length) return ANY;
    if (isCollection(first)) return asCollection(first.kind, types);
    return first.kind === "object" ? unifyObjects(types) : unifyTuples(types);
  }
  for (const [structure, collection] of [
    ["object", "map"],
    ["tuple", "list"]
  ]) {
    if (kinds.size !== 2 || !kinds.has(structure) || !kinds.has(collection)) continue;
    const merged = asCollection(
      collection,
      types.filter((type) => type.kind === structure)
    );
    const unified = merged && unify(types.map((type) => type.kind === structure ? merged : type));
    if (unified?.kind === collection) return unified;
  }
  if (kinds.has("object") && kinds.has("tuple")) return void 0;
  if (types.length > MOST_RANKED) return OPAQUE;
  return byPreference(types).find((candidate) => allConvert(types, candidate));
}
var allConvert = (types, to) => types.every((type) => !mismatchOf(type, to));
function asCollection(kind, types) {
  const element = unify(types.flatMap(memberTypes));
  const collection = element && collectionOf(kind, element);
  return collection && allConvert(types, collection) ? collection : void 0;
}
function unifyObjects(types) {
  const names = [...types[0].attributes.keys()];
  if (types.every(({ attributes }) => attributes.size === names.length && names.every((name) => attributes.has(name)))) {
    const attributes = mapEntries(
      types[0].attributes,
      (_, name) => unify(types.map((type) => type.attributes.get(name)))
    );
    if ([...attributes.values()].includes(void 0)) return void 0;
    const object = objectOf(attributes);
    if (allConvert(types, object)) return object;
  }
  return asCollection("map", types);
}
function unifyTuples(types) {
  const first = types[0].elements;
  if (types.every(({ elements }) => elements.length === first.length)) {
    const elements = first.map((_, index2) => unify(types.map((type) => type.elements[index2])));
    if (elements.includes(void 0)) return void 0;
    const tuple = tupleOf(elements);
    if (allConvert(types, tuple)) return tuple;
  }
  return asCollection("list", types);
}
function filledIn(from, to) {
  if (!from || from.kind === "any" || !to.hasAny) return to;
  if (to.kind === "any") return from;
  const member = (type) => from.kind === "opaque" ? OPAQUE : type;
  if (from.kind === "opaque" && from.item && isCollection(to) && to.kind !== "map") {
    return collectionOf(to.kind, filledIn(from.item, to.element));
  }
  if (isCollection(to)) return collectionOf(to.kind, filledIn(member(unify(memberTypes(from))), to.element));
  if (to.kind === "tuple") {
    return tupleOf(to.elements.map((element, index2) => filledIn(member(memberTypes(from)[index2]), element)));
  }
  const attribute = (name) => member(from.kind === "object" ? from.attributes.get(name) : memberTypes(from)[0]);
  return objectOf(mapEntries(to.attributes, (wanted, name) => filledIn(attribute(name), wanted)));
}

// src/values/emptiness.ts
var NO_MEMBERS = makeTuple([]);
function isSurelyEmpty(value) {
  if (value.kind === "opaque") return value.data === NO_MEMBERS;
  return (isSequence(value) || isMapping(value)) && value.size === 1;
}
function keepingEmpty(result, sources) {
  if (result.kind !== "opaque" || !sources.every(isSurelyEmpty)) return result;
  return withMarks(makeOpaque(typeOf(result), NO_MEMBERS), result.marks);
}
function standInOf(value) {
  return value.kind === "opaque" && value.data !== NO_MEMBERS ? value.data : void 0;
}

// src/values/plan-names.ts
var hasNames = (type) => type.kind === "object" || type.kind === "opaque" || memberTypes(type).some(hasNames);
function holdsNames(value) {
  if (!(value.deep & FROM_PLAN)) return false;
  return value.marks & FROM_PLAN ? hasNames(typeOf(value)) : membersOf(value).some(holdsNames);
}
var planNames = (result, sources) => sources.some(holdsNames) && hasNames(typeOf(result)) ? FROM_PLAN : 0;

// src/values/set.ts
function identityOf(value) {
  switch (value.kind) {
    case "string":
      return JSON.stringify(value.data);
    case "number":
      return formatNum(value.data);
    case "bool":
      return value.data ? "T" : "F";
    case "null":
      return "~";
    case "unknown":
    case "opaque":
      return "?";
    case "list":
    case "set":
      return `[${value.data.map((item) => `${identityOf(item)};`).join("")}]`;
    case "tuple":
      return `<${value.data.map((item) => `${identityOf(item)};`).join("")}>`;
    case "object":
      return `<${sortedKeys(value).map((key) => `${identityOf(value.data.get(key))};`).join("")}>`;
    case "map":
      return `{${sortedKeys(value).map((key) => `${JSON.stringify(key)}:${identityOf(value.data.get(key))};`).join("")}}`;
  }
}
var rank = (value) => value.kind === "null" ? 2 : value.kind === "unknown" ? 1 : 0;
function compareMembers({ value: a, identity: left }, { value: b, identity: right }) {
  if (rank(a) !== rank(b)) return rank(a) - rank(b);
  if (a.kind === "number" && b.kind === "number") return compareNums(a.data, b.data);
  if (a.kind === "string" && b.kind === "string") return a.data < b.data ? -1 : 1;
  return left < right ? -1 : left > right ? 1 : 0;
}
function makeSet(items, element) {
  const marks = items.reduce((all, item) => all | deepMarks(item), 0);
  if (items.length > 1 && items.some(holdsOpaque) && !items.some(holdsUnknown))
    return withMarks(makeOpaque(setOf(element)), marks);
  const seen = /* @__PURE__ */ new Set();
  const members = [];
  for (const item of items) {
    const identity = identityOf(item);
    if (isWhollyKnown(item)) {
      if (seen.has(identity)) continue;
      seen.add(identity);
    }
    members.push({ value: withoutDeepMarks(item, ALL_MARKS & ~FROM_PLAN), identity });
  }
  const ordered = members.sort(compareMembers).map((member) => member.value);
  return withMarks(makeOrderedSet(ordered, setOf(element)), marks);
}
function isSetOfUnknownLength(value) {
  return value.kind === "set" && value.data.length > 1 && holdsUnknown(value);
}

// src/values/refinement.ts
function refine(type, refinement, origin) {
  if (type.kind === "any") return makeUnknown(type, origin);
  const { notNull, min: min2, max: max2 } = refinement;
  if (notNull && max2 !== void 0 && Number.isFinite(max2) && (min2 ?? (isCollection(type) ? 0 : void 0)) === max2) {
    if (type.kind === "number") return makeNumber(max2);
    if (isCollection(type)) {
      const items = () => Array.from({ length: max2 }, () => makeUnknown(type.element, origin));
      if (type.kind === "list") return makeList(items(), type.element);
      if (type.kind === "set" && max2 <= 1) return makeSet(items(), type.element);
      if (max2 === 0) return makeMap(/* @__PURE__ */ new Map(), type.element);
    }
  }
  return makeUnknown(type, origin, refinement);
}
var isPartlyOpaque = (value) => value.kind === "unknown" && value.data?.isPartlyOpaque === true;
function isNeverNull(value) {
  if (value.kind === "unknown") return value.data?.notNull === true;
  return value.kind !== "null" && value.kind !== "opaque";
}
function boundsOf(value) {
  if (value.kind === "number") return { min: toFloat(value.data), max: toFloat(value.data) };
  if (isSetOfUnknownLength(value)) return { min: 0, max: Infinity };
  if (isSequence(value)) return { min: value.data.length, max: value.data.length };
  if (isMapping(value)) return { min: value.data.size, max: value.data.size };
  const type = typeOf(value);
  const refinement = value.kind === "unknown" ? value.data : void 0;
  return {
    min: refinement?.min ?? (type.kind === "number" || isUndecided(type) ? -Infinity : 0),
    max: refinement?.max ?? Infinity
  };
}
function safePrefix(text) {
  return /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/.test(text) ? text : text.replace(new RegExp(".\\p{M}*$", "su"), "");
}

// src/values/convert.ts
function isMismatch(result) {
  return "reason" in result;
}
function convert(value, to, site) {
  if (to.kind === "any" || value.type === to) return value;
  const from = typeOf(value);
  const result = mismatchOf(from, to) ?? convertChecked(value, to, site);
  if (isMismatch(result) && result.reason === "missing-attribute" && value.deep & SNAPSHOT) {
    return withMarks(makeOpaque(to), marksOfBlurred(value));
  }
  return to.hasAny && !isMismatch(result) ? withMarks(result, planNames(result, [value])) : result;
}
function convertChecked(value, to, site) {
  if (to.kind === "any") return value;
  if (to.kind === "opaque") return blur(value);
  const from = typeOf(value);
  if (!to.hasOpaque && sameType(from, to)) return value;
  const result = convertBare(value, from, to, site);
  if (isMismatch(result)) return result;
  const changedKind = from.kind !== to.kind && from.kind !== "any" || result.kind === "unknown" !== (value.kind === "unknown");
  if (site && changedKind) return withOrigin(result, { kind: "converted", at: site.at, inputs: [value] }, value.marks);
  return withOrigin(result, value.origin, value.marks);
}
var marksOfBlurred = (value) => value.marks | ourMarks(value.deep) | value.deep & SNAPSHOT;
function blur(value) {
  if (typeOf(value) === STRING) return value;
  if (value.kind === "unknown") return withMarks(makeUnknown(OPAQUE, value.origin), value.marks);
  return withMarks(value.kind === "null" ? makeNull(OPAQUE) : makeOpaque(), marksOfBlurred(value));
}
function convertBare(value, from, to, site) {
  const refuse4 = (reason) => ({ reason, path: [], from, to });
  switch (value.kind) {
    case "null":
      return makeNull(filledIn(from, withoutOptional(to)));
    case "opaque":
      return keepingEmpty(makeOpaque(filledIn(from, to)), [value]);
    case "unknown":
      return refine(filledIn(from, withoutOptional(to)), refinementAfter(value, to), value.origin);
    case "bool":
      return to === STRING ? makeString(String(value.data)) : refuse4("kind");
    case "number":
      return to === STRING ? makeString(formatNum(value.data)) : refuse4("kind");
    case "string": {
      if (to.kind === "bool")
        return /^(true|false|1|0)$/.test(value.data) ? makeBool(/^[t1]/.test(value.data)) : refuse4("text");
      if (to.kind !== "number") return refuse4("kind");
      const number = parseNum(value.data);
      return number === void 0 ? refuse4("text") : makeNumber(number);
    }
    default:
      if (isCollection(to)) return toCollection(value, to, site);
      if (to.kind === "object" && !isSequence(value)) return toObject(value, to, site);
      if (to.kind !== "tuple") return refuse4("kind");
      return andThen(
        convertEach(value, (index2) => to.elements[index2], site),
        makeTuple
      );
  }
}
function refinementAfter(value, to) {
  const { notNull, isPartlyOpaque: isPartlyOpaque2 } = value.data ?? {};
  const from = typeOf(value);
  if (!isCollection(to) || from.kind === "any" || from.kind === "opaque") return { notNull, isPartlyOpaque: isPartlyOpaque2 };
  const length2 = memberTypes(from).length;
  const { min: min2, max: max2 } = isCollection(from) ? boundsOf(value) : { min: length2, max: length2 };
  return { notNull, isPartlyOpaque: isPartlyOpaque2, min: to.kind === "set" ? Math.min(min2, 1) : min2, max: max2 };
}
function andThen(members, build) {
  return Array.isArray(members) ? build(members) : members;
}
function convertEach(value, wanted, site, members = membersOf(value)) {
  const converted = [];
  for (const member of members) {
    const index2 = converted.length;
    const result = convertChecked(member, wanted(index2), site);
    if (isMismatch(result)) return within(isSequence(value) ? index2 : [...value.data.keys()][index2], result);
    converted.push(result);
  }
  return converted;
}
function toCollection(value, to, site) {
  const from = typeOf(value);
  const mixed = { reason: "mixed-elements", path: [], from, to };
  if (to.kind === "list" && isSetOfUnknownLength(value)) return makeUnknown(listOf(from.element));
  const wanted = from.kind === "tuple" || from.kind === "object" ? elementTypeFor(from, to) : to.element;
  if (!wanted) return mixed;
  let members = convertEach(value, () => wanted, site);
  const unifiesAgain = to.kind === "map" ? isCollection(wanted) || wanted.kind === "object" : to.kind === "list" && from.kind === "tuple";
  if (Array.isArray(members) && members.length > 0 && wanted.hasAny && unifiesAgain) {
    const unified = unify(members.map(typeOf));
    members = unified ? convertEach(value, () => unified, site, members) : mixed;
  }
  return andThen(members, (converted) => {
    const empty = wanted === ANY && isCollection(from) ? from.element : withoutOptional(wanted);
    const element = converted.length > 0 && wanted.hasAny ? commonType(converted) : empty;
    if (!element) return mixed;
    const typed2 = wanted.hasAny ? converted.map(
      (member) => member.type === ANY ? convertChecked(member, element, void 0) : member
    ) : converted;
    if (isSequence(value)) return to.kind === "set" ? makeSet(typed2, element) : makeList(typed2, element);
    return makeMap(new Map([...value.data.keys()].map((key, index2) => [key, typed2[index2]])), element);
  });
}
function commonType(members) {
  let common = ANY;
  for (const member of members) {
    const type = typeOf(member);
    if (type === ANY) continue;
    if (common !== ANY && !maybeSameType(common, type)) return void 0;
    if (common === ANY || type.hasOpaque) common = type;
  }
  return common;
}
function toObject(value, to, site) {
  const entries = /* @__PURE__ */ new Map();
  let kept = 0;
  for (const [name, wanted] of to.attributes) {
    const given = value.data.get(name);
    if (given) {
      const result = (value.kind === "map" ? mismatchOf(typeOf(given), wanted) : void 0) ?? convertChecked(given, wanted, site);
      if (isMismatch(result)) return within(name, result);
      entries.set(name, result);
      kept++;
    } else if (to.optional?.has(name)) entries.set(name, nullOf(wanted));
    else return { reason: "missing-attribute", path: [name], from: typeOf(value), to };
  }
  if (site?.onDrop && kept < value.data.size) {
    for (const name of value.data.keys()) if (!to.attributes.has(name)) site.onDrop(name, value, to);
  }
  return makeObject(entries, to.hasAny || to.hasOpaque ? void 0 : withoutOptional(to));
}
var nulls = /* @__PURE__ */ new WeakMap();
function nullOf(type) {
  let value = nulls.get(type);
  if (!value) nulls.set(type, value = makeNull(withoutOptional(type)));
  return value;
}

// src/evaluate/constraint.ts
var KEYWORDS = /* @__PURE__ */ new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["any", ANY]
]);
function malformed(evaluation, at, message) {
  evaluation.faults.push({ kind: "malformed", at, message });
  return { type: OPAQUE };
}
function readConstraint(evaluation, expression) {
  if (expression.kind === "wrapped") return readConstraint(evaluation, expression.inner);
  const keyword = expression.kind === "name" ? KEYWORDS.get(expression.name) : void 0;
  if (keyword) return { type: keyword };
  const argument = expression.kind === "call" && expression.args.length === 1 ? expression.args[0] : void 0;
  if (expression.kind === "call" && argument) {
    const { name } = expression;
    if (name === "list" || name === "set" || name === "map") {
      const element = readConstraint(evaluation, argument);
      return { type: collectionOf(name, element.type), defaults: element.defaults && { element: element.defaults } };
    }
    if (name === "tuple" && argument.kind === "tuple") {
      const elements = argument.items.map((item) => readConstraint(evaluation, item));
      const members = new Map(
        elements.flatMap(({ defaults }, index2) => defaults ? [[index2, defaults]] : [])
      );
      return { type: tupleOf(elements.map(({ type }) => type)), defaults: members.size > 0 ? { members } : void 0 };
    }
    if (name === "object" && argument.kind === "object") return readObject(evaluation, argument);
  }
  return malformed(
    evaluation,
    expression,
    "This is not a type. Write one such as `string`, `list(string)` or `object({ name = string })`."
  );
}
var isOptional = (value) => value.kind === "call" && value.name === "optional" && (value.args.length === 1 || value.args.length === 2);
function readObject(evaluation, literal2) {
  const attributes = /* @__PURE__ */ new Map();
  const optional = /* @__PURE__ */ new Set();
  const values = /* @__PURE__ */ new Map();
  const members = /* @__PURE__ */ new Map();
  for (const { key, value } of literal2.items) {
    if (key.kind !== "string") return malformed(evaluation, key, "The attributes of an object type need plain names.");
    const { type, defaults } = readConstraint(evaluation, isOptional(value) ? value.args[0] : value);
    attributes.set(key.value, type);
    if (defaults) members.set(key.value, defaults);
    if (!isOptional(value)) continue;
    optional.add(key.value);
    const fallback = value.args[1];
    if (!fallback) continue;
    const converted = convert(evaluation.evaluate(fallback, void 0), type);
    if (isMismatch(converted))
      return malformed(evaluation, fallback, `This default is not of the type of \`${key.value}\`.`);
    values.set(key.value, converted);
  }
  return {
    type: objectOf(attributes, optional),
    defaults: values.size + members.size > 0 ? { values, members, refines: evaluation.release.refinements } : void 0
  };
}
function withoutNull(value) {
  return withOrigin(refine(typeOf(value), { ...value.data, notNull: true }, value.origin), value.origin, value.marks);
}
function withDefaults(value, defaults) {
  if (!defaults) return value;
  const inside = (member, key) => withDefaults(member, defaults.element ?? defaults.members?.get(key));
  if (isSequence(value)) {
    const items = value.data.map(inside);
    if (items.every((item, index2) => item === value.data[index2])) return value;
    return withOrigin(makeTuple(items), value.origin, value.marks);
  }
  if (!isMapping(value)) return value;
  let entries;
  const put = (name, member) => {
    if (member !== value.data.get(name)) (entries ??= new Map(value.data)).set(name, member);
  };
  for (const [name, member] of value.data) put(name, inside(member, name));
  for (const [name, fallback] of defaults.values ?? []) {
    const given = value.data.get(name);
    if (!given || given.kind === "null" && fallback.kind !== "null") put(name, inside(fallback, name));
    else if (given.kind === "unknown" && fallback.kind !== "null" && defaults.refines) put(name, withoutNull(given));
  }
  return entries ? withOrigin(makeObject(entries), value.origin, value.marks) : value;
}

// src/syntax/characters.ts
var NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
var SPACE = new RegExp("\\p{White_Space}", "u");
var ASCII_IN_NAME = Uint8Array.from({ length: 128 }, (_, code2) => Number(/[\w-]/.test(String.fromCharCode(code2))));
function isDigit(code2) {
  return code2 >= 48 /* Zero */ && code2 <= 57 /* Nine */;
}
function nameEnd(text, start) {
  let at = start;
  for (; at < text.length; at++) {
    const code2 = text.charCodeAt(at);
    if (code2 > 127 /* LastAscii */) {
      NAME.lastIndex = start;
      return NAME.test(text) ? NAME.lastIndex : start;
    }
    if (ASCII_IN_NAME[code2] === 0 || at === start && code2 <= 57 /* Nine */) break;
  }
  return at;
}
function isName(text) {
  return text !== "" && nameEnd(text, 0) === text.length;
}
function isSpace(code2) {
  if (code2 > 127 /* LastAscii */) return SPACE.test(String.fromCharCode(code2));
  return code2 === 32 /* Space */ || code2 >= 9 /* Tab */ && code2 <= 13 /* Return */;
}
function skipSpace(text, start, end) {
  let at = start;
  while (at < end && isSpace(text.charCodeAt(at))) at++;
  return at;
}
function trimEnd(text) {
  let end = text.length;
  while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

// src/syntax/scanner.ts
var Refusal = class {
  constructor(problem) {
    this.problem = problem;
  }
};
function attempt(parse2) {
  try {
    return { tree: parse2() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { problem: thrown.problem };
    throw thrown;
  }
}
var NOT_UTF8 = "This file is not valid UTF-8, the only encoding that Terraform reads. Save it as UTF-8.";
var LONE_RETURN = "A carriage return stands here with no line feed. Save the file with LF or CRLF line endings.";
var NODES_PER_BLOCK = 5;
var NUMBER2 = /^\d+(\.\d*)?(e[+-]?0*\d{1,9})?$/i;
var STRAY_CHARACTERS = [
  [/['`‘’“”]/, "Strings take straight double quotes."],
  [/;/, "A semicolon separates nothing here: use a new line between arguments, and a comma between items."],
  [/\r/, LONE_RETURN],
  [/\uFEFF/, "A byte order mark may only stand at the very start of a file."],
  [/\$/, "An interpolation belongs inside a quoted string. Outside one, write the expression alone."],
  [/[^\P{C}\n\t]|[^\P{Z} ]/u, "An invisible character, such as a no-break space, stands here. Remove it."]
];
var readers = /* @__PURE__ */ new WeakMap();
var nodesIn = (file) => readers.get(file)?.nodes ?? 0;
var Scanner = class {
  /** `text` differs from the file's when it is the content of a string in that file. */
  constructor(file, text = file.text) {
    this.file = file;
    this.text = text;
    /** Inside brackets, where a line break is only white space. */
    this.multiline = false;
    this.depth = 0;
    this.nodes = 0;
    this.at = contentStart(text);
    if (!readers.has(file)) readers.set(file, this);
  }
  /** Bad bytes are no fault inside a JSON string, which Terraform decodes leniently. */
  get isLossy() {
    return this.file.lossy === true && this.text === this.file.text;
  }
  codeAt(offset) {
    return offset < this.text.length ? this.text.charCodeAt(offset) : -1 /* End */;
  }
  /** Moves past white space and comments, and gives the character there. CRLF reads as a newline. */
  peek() {
    const { text } = this;
    for (let at = this.at; at < text.length; at++) {
      const code2 = text.charCodeAt(at);
      if (code2 === 32 /* Space */) continue;
      if (code2 <= 47 /* Slash */) {
        if (code2 === 9 /* Tab */ || code2 === 10 /* Newline */ && this.multiline) continue;
        if (code2 === 13 /* Return */ && this.codeAt(at + 1) === 10 /* Newline */) continue;
        if (code2 === 35 /* Hash */ || code2 === 47 /* Slash */) {
          const end = this.commentEnd(at);
          if (end > at) {
            at = end - 1;
            continue;
          }
        }
      }
      this.at = at;
      return code2;
    }
    this.at = text.length;
    return -1 /* End */;
  }
  /** Like `peek`, and past line breaks too. */
  peekPastLines() {
    let code2 = this.peek();
    for (; code2 === 10 /* Newline */; code2 = this.peek()) this.at++;
    return code2;
  }
  commentEnd(start) {
    const { text } = this;
    const second = this.codeAt(start + 1);
    if (text.charCodeAt(start) === 35 /* Hash */ || second === 47 /* Slash */) {
      const end = text.indexOf("\n", start);
      return end < 0 ? text.length : end;
    }
    if (second !== 42 /* Star */) return start;
    const close = text.indexOf("*/", start + 2);
    if (close < 0) this.fail("This comment is never closed with `*/`.", start, start + 2);
    return close + 2;
  }
  take(code2) {
    if (this.peek() !== code2) return false;
    this.at++;
    return true;
  }
  takeSymbol(symbol) {
    if (this.peek() !== symbol.charCodeAt(0) || !this.text.startsWith(symbol, this.at)) return false;
    this.at += symbol.length;
    return true;
  }
  takeKeyword(keyword) {
    if (this.peek() !== keyword.charCodeAt(0) || !this.text.startsWith(keyword, this.at)) return false;
    const end = this.at + keyword.length;
    if (nameEnd(this.text, this.at) !== end) return false;
    this.at = end;
    return true;
  }
  /** Reads the name that `peek` stopped at. */
  name(expected) {
    const start = this.at;
    const end = nameEnd(this.text, start);
    if (end === start) this.expected(expected);
    this.at = end;
    return this.text.slice(start, end);
  }
  /** Reads the number that `peek` stopped at. Like HCL, it takes `1.2.3` as one bad number. */
  number() {
    const start = this.at;
    let end = start;
    let whole = true;
    for (let at = start; ; at++) {
      const code2 = this.codeAt(at);
      if (isDigit(code2)) {
        whole &&= at === end;
        end = at + 1;
      } else if (code2 === 101 /* LowerE */ || code2 === 69 /* UpperE */) {
        const sign2 = this.codeAt(at + 1);
        if (sign2 === 43 /* Plus */ || sign2 === 45 /* Minus */) at++;
        if (!isDigit(this.codeAt(at + 1))) break;
      } else if (code2 !== 46 /* Dot */) break;
    }
    const digits = this.text.slice(start, end);
    if (!whole && !NUMBER2.test(digits)) this.fail("This is not a number. If it is text, put it in quotes.", start, end);
    this.at = end;
    return { kind: "number", file: this.file, start, end, digits };
  }
  countNodes(count) {
    this.nodes += count;
    if (this.nodes > LIMITS.syntaxNodes)
      this.pastLimit(`The file has more than ${LIMITS.syntaxNodes} syntax nodes.`, this.at);
  }
  enter() {
    if (++this.depth > LIMITS.nesting)
      this.pastLimit(`Code is nested more than ${LIMITS.nesting} levels deep.`, this.at);
  }
  leave() {
    this.depth--;
  }
  /** Steps over an opening bracket. Gives the outer line mode, for `close`. */
  open(multiline) {
    const outer = this.multiline;
    this.enter();
    this.multiline = multiline;
    this.at++;
    return outer;
  }
  close(bracket, outer, opened2, expected) {
    const code2 = this.peek();
    if (code2 === -1 /* End */) this.fail(`This \`${this.text[opened2]}\` is never closed.`, opened2);
    if (code2 !== bracket) this.expected(expected);
    this.at++;
    this.multiline = outer;
    this.depth--;
  }
  expected(what) {
    const { text, at } = this;
    if (at >= text.length) this.fail(`Expected ${what}, but the text ends here.`, at);
    if (text[at] === "\n") this.fail(`Expected ${what}, but the line ends here.`, text[at - 1] === "\r" ? at - 1 : at);
    const found = String.fromCodePoint(text.codePointAt(at));
    if (found === "\uFFFD" && this.isLossy) this.fail(NOT_UTF8, at);
    const cause = STRAY_CHARACTERS.find(([pattern]) => pattern.test(found))?.[1];
    this.fail(cause ?? `Expected ${what} here.`, at, Math.max(nameEnd(text, at), at + found.length));
  }
  fail(message, start, end = Math.min(start + 1, this.text.length)) {
    throw new Refusal({ message, range: { file: this.file, start, end } });
  }
  pastLimit(message, start) {
    throw new Refusal({ message, range: { file: this.file, start, end: start }, pastLimit: true });
  }
};

// src/syntax/body-parser.ts
var NO_LABELS = [];
function readAttribute(parser, start, name, { attributes }) {
  const value = parser.outermost();
  const before2 = attributes.size;
  attributes.set(name, { file: parser.file, start, end: value.end, name, value });
  if (attributes.size === before2) parser.fail(`The argument \`${name}\` is set twice.`, start, start + name.length);
}
function readLabel(parser, isFirst) {
  if (parser.peek() !== 34 /* Quote */) return parser.name(isFirst ? "`=` or a block" : "the `{` of the block");
  const label = parser.quoted();
  if (label.kind !== "string") parser.fail("A block label cannot hold a template sequence.", label.start, label.end);
  return label.value;
}
function readBlock(parser, start, type) {
  const { file } = parser;
  parser.countNodes(NODES_PER_BLOCK);
  let labels = NO_LABELS;
  let headerEnd = start + type.length;
  if (parser.peek() !== 123 /* OpenBrace */) {
    const found = [];
    do {
      found.push(readLabel(parser, found.length === 0));
      headerEnd = parser.at;
    } while (parser.peek() !== 123 /* OpenBrace */);
    labels = found;
  }
  const body = readBraces(parser);
  return { file, start, end: body.end, type, labels, header: { file, start, end: headerEnd }, body };
}
function readBraces(parser) {
  const start = parser.at;
  const contents = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  parser.open(false);
  const code2 = parser.peek();
  if (code2 === 10 /* Newline */ || code2 === 125 /* CloseBrace */ || code2 === -1 /* End */) {
    readItems(parser, contents);
  } else {
    const nameStart = parser.at;
    const name = parser.name("an argument");
    if (!parser.take(61 /* Equals */)) parser.expected("`=`, since a block on one line can only hold an argument,");
    readAttribute(parser, nameStart, name, contents);
  }
  parser.close(125 /* CloseBrace */, false, start, "`}`, since a block that opens with an argument holds only that one,");
  return { file: parser.file, start, end: parser.at, attributes: contents.attributes, blocks: contents.blocks };
}
function readItems(parser, contents) {
  for (let code2 = parser.peekPastLines(); code2 !== 125 /* CloseBrace */ && code2 !== -1 /* End */; code2 = parser.peekPastLines()) {
    const start = parser.at;
    const name = parser.name("the unquoted name of an argument or block");
    if (parser.take(61 /* Equals */)) readAttribute(parser, start, name, contents);
    else contents.blocks.push(readBlock(parser, start, name));
    const next = parser.peek();
    if (next !== 10 /* Newline */ && next !== -1 /* End */) parser.expected("a new line");
  }
}
function readFileBody(parser) {
  const contents = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  readItems(parser, contents);
  if (parser.peek() !== -1 /* End */) parser.fail("This `}` closes nothing.", parser.at);
  return { file: parser.file, start: 0, end: parser.at, attributes: contents.attributes, blocks: contents.blocks };
}

// src/syntax/template-pieces.ts
var ESCAPES = { n: "\n", r: "\r", t: "	", '"': '"', "\\": "\\" };
var UNICODE_ESCAPE = /u[\da-fA-F]{4}|U[\da-fA-F]{8}/y;
function readEscape(host, start) {
  const simple = ESCAPES[host.text.charAt(start + 1)];
  host.at = start + 2;
  if (simple !== void 0) return simple;
  UNICODE_ESCAPE.lastIndex = start + 1;
  if (!UNICODE_ESCAPE.test(host.text)) {
    host.fail("This is not an escape that a string allows. For a backslash itself, write two.", start);
  }
  host.at = UNICODE_ESCAPE.lastIndex;
  const code2 = parseInt(host.text.slice(start + 2, host.at), 16);
  if (code2 > 1114111 || code2 >= 55296 && code2 <= 57343) {
    host.fail("This escape names no Unicode character.", start, host.at);
  }
  return String.fromCodePoint(code2);
}
function readText(host, form) {
  const { text, at: start } = host;
  const quoted2 = form === "quoted";
  let takesRest = false;
  let value = "";
  let copied = start;
  let at = start;
  while (at < text.length) {
    const code2 = text.charCodeAt(at);
    if (code2 > 37 /* Percent */) {
      if (code2 === 92 /* Backslash */ && quoted2) {
        value += text.slice(copied, at) + readEscape(host, at);
        copied = at = host.at;
        continue;
      }
      if (code2 === 65533 /* Replacement */ && host.isLossy) host.fail(NOT_UTF8, at);
    } else if (code2 >= 36 /* Dollar */) {
      const next = host.codeAt(at + 1);
      if (next === 123 /* OpenBrace */ && !takesRest) break;
      if (next === code2 && host.codeAt(at + 2) === 123 /* OpenBrace */) {
        value += text.slice(copied, at);
        copied = ++at;
      } else if (next === 32 /* Space */ && host.codeAt(at + 2) === 10 /* Newline */ && !quoted2 && !takesRest) {
        at += 2;
        break;
      }
    } else if (quoted2) {
      if (code2 === 34 /* Quote */ || code2 === 10 /* Newline */ || code2 === 13 /* Return */) break;
    } else if (code2 === 10 /* Newline */ && !takesRest) {
      at++;
      break;
    } else if (code2 === 13 /* Return */ && host.codeAt(at + 1) !== 10 /* Newline */) {
      if (form === "heredoc") host.fail(LONE_RETURN, at);
      takesRest = true;
    }
    at++;
  }
  host.at = at;
  return { kind: "text", start, end: at, value: value + text.slice(copied, at) };
}
function readDirective(host) {
  if (host.takeKeyword("if")) return { kind: "if", value: host.expression() };
  if (host.takeKeyword("for")) return { kind: "for", value: host.loopHead() };
  for (const kind of ["else", "endif", "endfor"]) {
    if (host.takeKeyword(kind)) return { kind, value: void 0 };
  }
  return host.expected("`if`, `else`, `endif`, `for` or `endfor` (a literal `%{` is written `%%{`)");
}
function readSequence(host, pieces) {
  const start = host.at++;
  const outer = host.open(true);
  if (host.codeAt(host.at) === 126 /* Tilde */) {
    host.at++;
    const previous = pieces.at(-1);
    if (previous?.kind === "text") previous.value = trimEnd(previous.value);
  }
  const { kind, value } = host.codeAt(start) === 36 /* Dollar */ ? { kind: "interpolation", value: host.expression() } : readDirective(host);
  const trimsNext = host.peek() === 126 /* Tilde */ && host.codeAt(host.at + 1) === 125 /* CloseBrace */;
  if (trimsNext) host.at++;
  host.close(125 /* CloseBrace */, outer, start + 1, "the `}` that ends the template sequence");
  if (kind === "if" || kind === "for") host.enter();
  else if (kind === "endif" || kind === "endfor") host.leave();
  pieces.push({ kind, start, end: host.at, value });
  return trimsNext;
}
function readPieces(host, form, isOver) {
  const pieces = [];
  let trims = false;
  while (!isOver()) {
    host.countNodes(1);
    const code2 = host.codeAt(host.at);
    if ((code2 === 36 /* Dollar */ || code2 === 37 /* Percent */) && host.codeAt(host.at + 1) === 123 /* OpenBrace */) {
      trims = readSequence(host, pieces);
    } else {
      const piece = readText(host, form);
      if (trims) piece.value = piece.value.slice(skipSpace(piece.value, 0, piece.value.length));
      trims = false;
      pieces.push(piece);
    }
  }
  return pieces;
}
function readQuoted(host) {
  const start = host.at++;
  const pieces = readPieces(host, "quoted", () => {
    const code2 = host.codeAt(host.at);
    if (code2 === 10 /* Newline */ || code2 === 13 /* Return */ || code2 === -1 /* End */) {
      host.fail("This string is not closed on its line. For text of several lines, use a heredoc.", start, host.at);
    }
    return code2 === 34 /* Quote */;
  });
  host.at++;
  return pieces;
}
function readToEnd(host) {
  return readPieces(host, "bare", () => host.at >= host.text.length);
}
function readHeredoc(host) {
  const { text, at: start } = host;
  const indented = host.codeAt(start + 2) === 45 /* Minus */;
  host.at += indented ? 3 : 2;
  const marker = host.name("the marker of the heredoc, such as `EOT`");
  const openerEnd = host.at;
  if (host.codeAt(host.at) === 13 /* Return */) host.at++;
  if (host.codeAt(host.at++) !== 10 /* Newline */) {
    host.fail("Nothing may follow the opening marker of a heredoc on its line, not even a space.", start, openerEnd);
  }
  const pieces = readPieces(host, "heredoc", () => {
    if (host.at >= text.length) {
      host.fail(
        "This heredoc never ends: its marker must stand alone on a line, with a line break after it.",
        start,
        openerEnd
      );
    }
    if (text.charCodeAt(host.at - 1) !== 10 /* Newline */) return false;
    const lineEnd = text.indexOf("\n", host.at);
    const first = skipSpace(text, host.at, lineEnd);
    if (!text.startsWith(marker, first)) return false;
    const last = nameEnd(text, first);
    if (last !== first + marker.length || skipSpace(text, last, lineEnd) !== lineEnd) return false;
    host.at = text.charCodeAt(lineEnd - 1) === 13 /* Return */ ? lineEnd - 1 : lineEnd;
    return true;
  });
  if (indented) removeIndent(pieces);
  return pieces;
}
function removeIndent(pieces) {
  const lines = [];
  let indent2 = Infinity;
  let opensLine = true;
  for (const piece of pieces) {
    if (piece.kind !== "text") {
      if (opensLine) return;
      continue;
    }
    const endsLine = piece.value.endsWith("\n");
    if (opensLine) {
      const width = skipSpace(piece.value, 0, piece.value.length);
      if (width < piece.value.length || !endsLine) {
        indent2 = Math.min(indent2, width);
        lines.push(piece);
      }
    }
    opensLine = endsLine;
  }
  for (const line of lines) line.value = line.value.slice(indent2);
}

// src/syntax/template.ts
var TemplateBuilder = class {
  constructor(scanner, pieces) {
    this.scanner = scanner;
    this.pieces = pieces;
    this.next = 0;
  }
  whole() {
    const parts = this.parts();
    const stray = this.pieces[this.next];
    if (stray) this.scanner.fail(`This \`${stray.kind}\` has no directive to belong to.`, stray.start, stray.end);
    return parts;
  }
  /** Stops at an `else`, `endif` or `endfor`. */
  parts() {
    const { file } = this.scanner;
    const parts = [];
    for (let piece = this.pieces[this.next]; piece; piece = this.pieces[this.next]) {
      const { start } = piece;
      if (piece.kind === "text") {
        parts.push(this.text(start));
      } else if (piece.kind === "interpolation") {
        parts.push(piece.value);
        this.next++;
      } else if (piece.kind === "if") {
        const whenTrue = this.section();
        const whenFalse = this.pieces[this.next]?.kind === "else" ? this.section() : this.template(whenTrue.end, []);
        const end = this.finish(piece, "endif");
        parts.push({ kind: "conditional", file, start, end, condition: piece.value, whenTrue, whenFalse });
      } else if (piece.kind === "for") {
        const { keyName, valueName, collection } = piece.value;
        const value = this.section();
        const end = this.finish(piece, "endfor");
        const loop = {
          kind: "for",
          file,
          start,
          end,
          keyName,
          valueName,
          collection,
          key: void 0,
          value,
          condition: void 0,
          groups: false
        };
        parts.push({ kind: "repeat", file, start, end, loop });
      } else break;
    }
    return parts;
  }
  text(start) {
    let value = "";
    let end = start;
    for (let piece = this.pieces[this.next]; piece?.kind === "text"; piece = this.pieces[++this.next]) {
      value += piece.value;
      end = piece.end;
    }
    return { kind: "string", file: this.scanner.file, start, end, value: value.normalize() };
  }
  /** Steps over a directive, and takes what it governs. */
  section() {
    const start = this.pieces[this.next++].end;
    return this.template(start, this.parts());
  }
  template(start, parts) {
    return { kind: "template", file: this.scanner.file, start, end: this.pieces[this.next]?.start ?? start, parts };
  }
  finish(opener, kind) {
    const closer = this.pieces[this.next++];
    if (closer?.kind === kind) return closer.end;
    const { start, end } = closer ?? opener;
    const message = closer ? `Expected \`${kind}\` here.` : `This \`${opener.kind}\` has no \`${kind}\`.`;
    return this.scanner.fail(message, start, end);
  }
};
function buildTemplate(scanner, start, pieces) {
  const { file, at: end } = scanner;
  const first = pieces[0];
  if (pieces.length === 1 && first?.kind === "interpolation") {
    return { kind: "wrapped", file, start, end, inner: first.value };
  }
  const parts = new TemplateBuilder(scanner, pieces).whole();
  if (pieces.some((piece) => piece.kind !== "text")) return { kind: "template", file, start, end, parts };
  return { kind: "string", file, start, end, value: parts[0]?.value ?? "" };
}

// src/syntax/expression-parser.ts
var LINKS = /* @__PURE__ */ new Set(["binary", "conditional", "attribute", "index", "splat"]);
function precedenceOf(operator) {
  switch (operator) {
    case "||":
      return 1;
    case "&&":
      return 2;
    case "==":
    case "!=":
      return 3;
    case "+":
    case "-":
      return 5;
    case "*":
    case "/":
    case "%":
      return 6;
    default:
      return 4;
  }
}
function longestChain(root) {
  let longest = 0;
  const pending = [[root, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const length2 = next[1] + Number(LINKS.has(next[0].kind));
    longest = Math.max(longest, length2);
    for (const child of children(next[0])) pending.push([child, length2]);
  }
  return longest;
}
var ExpressionParser = class extends Scanner {
  constructor() {
    super(...arguments);
    /** Links read in the outermost expression. Few have enough for their chains to need measuring. */
    this.links = 0;
  }
  /** An expression that no other holds. */
  outermost() {
    this.links = 0;
    return this.withinChainLimit(this.expression());
  }
  wholeExpression() {
    this.multiline = true;
    const expression = this.outermost();
    if (this.peek() !== -1 /* End */) this.expected("the end of the expression");
    return expression;
  }
  wholeTemplate() {
    return this.withinChainLimit(buildTemplate(this, this.at, readToEnd(this)));
  }
  countLink() {
    this.links++;
    this.countNodes(1);
  }
  withinChainLimit(expression) {
    if (this.links > LIMITS.chain && longestChain(expression) > LIMITS.chain) {
      this.pastLimit(`An expression chains more than ${LIMITS.chain} operations.`, expression.start);
    }
    return expression;
  }
  expression() {
    const first = this.operations(0);
    return this.peek() === 63 /* Question */ ? this.conditionals(first) : first;
  }
  /** `a ? b : c ? d : e` groups to the right. A loop reads it, so that a long one is not nesting. */
  conditionals(first) {
    const arms = [];
    let last = first;
    while (this.take(63 /* Question */)) {
      this.countLink();
      this.enter();
      arms.push([last, this.expression()]);
      this.leave();
      if (!this.take(58 /* Colon */)) this.expected("`:` and the result for a false condition");
      last = this.operations(0);
    }
    const { file } = this;
    for (const [condition, whenTrue] of arms.reverse()) {
      last = { kind: "conditional", file, start: condition.start, end: last.end, condition, whenTrue, whenFalse: last };
    }
    return last;
  }
  /** Reads operators that bind tighter than `floor`. */
  operations(floor2) {
    let left = this.steps(this.term());
    for (let operator = this.peekOperator(); operator; operator = this.peekOperator()) {
      const precedence = precedenceOf(operator);
      if (precedence <= floor2) break;
      this.at += operator.length;
      this.countLink();
      const right = this.operations(precedence);
      left = { kind: "binary", file: this.file, start: left.start, end: right.end, operator, left, right };
    }
    return left;
  }
  peekOperator() {
    switch (this.peek()) {
      case 124 /* Bar */:
        return this.precedes(124 /* Bar */) ? "||" : void 0;
      case 38 /* Ampersand */:
        return this.precedes(38 /* Ampersand */) ? "&&" : void 0;
      case 61 /* Equals */:
        return this.precedes(61 /* Equals */) ? "==" : void 0;
      case 33 /* Bang */:
        return this.precedes(61 /* Equals */) ? "!=" : void 0;
      case 60 /* Less */:
        return this.precedes(61 /* Equals */) ? "<=" : "<";
      case 62 /* Greater */:
        return this.precedes(61 /* Equals */) ? ">=" : ">";
      case 43 /* Plus */:
        return "+";
      case 45 /* Minus */:
        return "-";
      case 42 /* Star */:
        return "*";
      case 47 /* Slash */:
        return "/";
      case 37 /* Percent */:
        return "%";
      default:
        return void 0;
    }
  }
  precedes(code2) {
    return this.codeAt(this.at + 1) === code2;
  }
  /** Reads the attributes, indexes and splats that follow a term. */
  steps(term) {
    let source = term;
    for (; ; ) {
      const code2 = this.peek();
      const start = this.at;
      if (code2 === 91 /* OpenBracket */) source = this.bracketStep(source);
      else if (!this.takeDot()) return source;
      else source = this.take(42 /* Star */) ? this.attributeSplat(source, start) : this.dotStep(source);
      this.countLink();
    }
  }
  takeDot() {
    if (this.peek() !== 46 /* Dot */ || this.precedes(46 /* Dot */)) return false;
    this.at++;
    return true;
  }
  dotStep(source) {
    const { file } = this;
    const { start } = source;
    if (!isDigit(this.peek())) {
      const name = this.name("the name of an attribute");
      return { kind: "attribute", file, start, end: this.at, source, name };
    }
    const key = this.number();
    if (key.digits.includes(".")) {
      this.fail("Two indexes in a row need brackets, as in `[0][1]`.", key.start, key.end);
    }
    return { kind: "index", file, start, end: key.end, source, key };
  }
  /** `.*` takes only the dotted steps after it. A `[0]` then indexes the whole result. */
  attributeSplat(source, start) {
    let each = this.splatItem(start);
    for (; this.takeDot(); this.countLink()) each = this.dotStep(each);
    return this.splat(source, each);
  }
  /** `[key]`, or `[*]`, which takes every step after it. */
  bracketStep(source) {
    const opened2 = this.at;
    const outer = this.open(this.multiline);
    if (this.take(42 /* Star */)) {
      this.close(93 /* CloseBracket */, outer, opened2, "the `]` of `[*]`");
      this.enter();
      const each = this.steps(this.splatItem(opened2));
      this.leave();
      return this.splat(source, each);
    }
    this.multiline = true;
    const key = this.expression();
    this.close(93 /* CloseBracket */, outer, opened2, "the `]` that ends the index");
    return { kind: "index", file: this.file, start: source.start, end: this.at, source, key };
  }
  splatItem(start) {
    return { kind: "item", file: this.file, start, end: this.at };
  }
  splat(source, each) {
    return { kind: "splat", file: this.file, start: source.start, end: each.end, source, each };
  }
  term() {
    this.countNodes(1);
    const code2 = this.peek();
    switch (code2) {
      case 34 /* Quote */:
        return this.quoted();
      case 91 /* OpenBracket */:
        return this.tuple();
      case 123 /* OpenBrace */:
        return this.object();
      case 40 /* OpenParen */:
        return this.parentheses();
      case 45 /* Minus */:
        return this.unary("-");
      case 33 /* Bang */:
        return this.unary("!");
      default:
        if (code2 === 60 /* Less */ && this.precedes(60 /* Less */)) return buildTemplate(this, this.at, readHeredoc(this));
        return isDigit(code2) ? this.number() : this.named();
    }
  }
  quoted() {
    const { text, at: start } = this;
    for (let at = start + 1; at < text.length; at++) {
      const code2 = text.charCodeAt(at);
      if (code2 === 34 /* Quote */) {
        this.at = at + 1;
        return { kind: "string", file: this.file, start, end: at + 1, value: text.slice(start + 1, at) };
      }
      if (code2 < 32 /* Space */ || code2 === 92 /* Backslash */ || code2 === 123 /* OpenBrace */ || code2 > 127 /* LastAscii */) break;
    }
    return buildTemplate(this, start, readQuoted(this));
  }
  named() {
    const { file, at: start } = this;
    const name = this.name("an expression");
    const end = this.at;
    const next = this.peek();
    if (next === 40 /* OpenParen */ || next === 58 /* Colon */ && this.precedes(58 /* Colon */)) return this.call(start, name);
    if (name === "true" || name === "false" || name === "null") {
      return { kind: "constant", file, start, end, value: name === "null" ? null : name === "true" };
    }
    return { kind: "name", file, start, end, name };
  }
  call(start, first) {
    let name = first;
    while (this.takeSymbol("::")) {
      this.peek();
      name += `::${this.name("the name of a function")}`;
    }
    if (this.peek() !== 40 /* OpenParen */) this.expected("the `(` of a function call");
    const opened2 = this.at;
    const outer = this.open(true);
    const args = this.list(41 /* CloseParen */);
    const expands = this.takeSymbol("...");
    this.close(41 /* CloseParen */, outer, opened2, expands ? "`)`, since `...` ends the arguments," : "`,` or `)`");
    return { kind: "call", file: this.file, start, end: this.at, name, args, expands };
  }
  list(closer) {
    const items = [];
    do {
      const code2 = this.peek();
      if (code2 === closer || code2 === -1 /* End */) break;
      items.push(this.expression());
    } while (this.take(44 /* Comma */));
    return items;
  }
  parentheses() {
    const start = this.at;
    const outer = this.open(true);
    const inner = this.expression();
    this.close(41 /* CloseParen */, outer, start, "`)`");
    return { kind: "wrapped", file: this.file, start, end: this.at, inner };
  }
  unary(operator) {
    const start = this.at++;
    this.enter();
    const operand2 = this.steps(this.term());
    this.leave();
    return { kind: "unary", file: this.file, start, end: operand2.end, operator, operand: operand2 };
  }
  tuple() {
    const start = this.at;
    const outer = this.open(true);
    if (this.takeKeyword("for")) return this.loop(start, outer, 93 /* CloseBracket */);
    const items = this.list(93 /* CloseBracket */);
    this.close(93 /* CloseBracket */, outer, start, "`,` or `]`");
    return { kind: "tuple", file: this.file, start, end: this.at, items };
  }
  object() {
    const start = this.at;
    const outer = this.open(true);
    if (this.takeKeyword("for")) return this.loop(start, outer, 125 /* CloseBrace */);
    this.multiline = false;
    const items = [];
    do {
      const code2 = this.peekPastLines();
      if (code2 === 125 /* CloseBrace */ || code2 === -1 /* End */) break;
      const key = this.objectKey();
      if (!this.take(61 /* Equals */) && !this.take(58 /* Colon */)) this.expected("`=` and a value for the key");
      items.push({ key, value: this.expression() });
    } while (this.take(10 /* Newline */) || this.take(44 /* Comma */));
    this.close(125 /* CloseBrace */, outer, start, "`,`, a new line or `}`");
    return { kind: "object", file: this.file, start, end: this.at, items };
  }
  /** A lone word is the key's own text, even `null`. */
  objectKey() {
    const key = this.expression();
    if (key.kind !== "name" && key.kind !== "constant") return key;
    const value = key.kind === "name" ? key.name.normalize() : String(key.value);
    return { kind: "string", file: this.file, start: key.start, end: key.end, value };
  }
  /** Reads `k, v in collection`. */
  loopHead() {
    let keyName;
    let valueName = this.loopVariable();
    if (this.take(44 /* Comma */)) {
      keyName = valueName;
      valueName = this.loopVariable();
    }
    if (!this.takeKeyword("in")) this.expected("`in`");
    return { keyName, valueName, collection: this.expression() };
  }
  loopVariable() {
    this.peek();
    return this.name("a variable name for the `for`");
  }
  loop(start, outer, closer) {
    const { keyName, valueName, collection } = this.loopHead();
    if (!this.take(58 /* Colon */)) this.expected("`:` after the collection");
    const makesObject = closer === 125 /* CloseBrace */;
    const key = makesObject ? this.expression() : void 0;
    if (makesObject && !this.takeSymbol("=>")) this.expected("`=>`, since a `for` in braces gives keys and values,");
    const value = this.expression();
    const groups = makesObject && this.takeSymbol("...");
    const condition = this.takeKeyword("if") ? this.expression() : void 0;
    this.close(closer, outer, start, makesObject ? "the `}` that ends the `for`" : "the `]` that ends the `for`");
    const { file, at: end } = this;
    return { kind: "for", file, start, end, keyName, valueName, collection, key, value, condition, groups };
  }
};

// src/syntax/embedded.ts
function fileOffsets({ file: { text }, start, end }) {
  const offsets = [];
  for (let at = start + 1; at < end; at += text[at] !== "\\" ? 1 : text[at + 1] === "u" ? 6 : 2) offsets.push(at);
  return offsets;
}
function parseContent(literal2, content, read2) {
  const offsets = content.length === literal2.end - literal2.start - 2 ? void 0 : fileOffsets(literal2);
  const inFile = (offset) => offsets ? offsets[offset] ?? literal2.end - 1 : literal2.start + 1 + offset;
  const move = (range2) => {
    Object.assign(range2, { start: inFile(range2.start), end: inFile(range2.end) });
  };
  const parsed = attempt(() => read2(new ExpressionParser(literal2.file, content)));
  if (parsed.problem) move(parsed.problem.range);
  else visit(parsed.tree, move);
  return parsed;
}
function unquote(literal2) {
  return parseContent(literal2, literal2.value, (parser) => parser.wholeExpression()).tree ?? literal2;
}
function parseJsonTemplate(literal2) {
  if (!/[$%]\{/.test(literal2.value)) return { tree: literal2 };
  const parsed = parseContent(literal2, JSON.parse(textOf(literal2)), (parser) => parser.wholeTemplate());
  return parsed.problem ? parsed : { tree: { ...parsed.tree, start: literal2.start, end: literal2.end } };
}

// src/syntax/json-layout.ts
function layout(labels, others, properties = {}) {
  return { labels, others, properties: new Map(Object.entries(properties)) };
}
var PLAIN2 = layout(0, "template");
var providerProperties = /* @__PURE__ */ new Map();
var PROVIDER_BODY = { labels: 0, others: "template", properties: providerProperties };
var dynamic = layout(1, "template", { iterator: "expression", content: PROVIDER_BODY });
providerProperties.set("dynamic", dynamic);
var conditions = { precondition: PLAIN2, postcondition: PLAIN2 };
var lifecycle = layout(0, "template", {
  ...conditions,
  ignore_changes: "expression",
  replace_triggered_by: "expression",
  action_trigger: layout(0, "template", { events: "expression", actions: "expression" })
});
var provisioner = layout(1, "template", { when: "expression", on_failure: "expression", connection: PLAIN2, dynamic });
var meta = { provider: "expression", depends_on: "expression", lifecycle, dynamic, _: PROVIDER_BODY };
var data = layout(2, "template", meta);
var VARIABLES_FILE = layout(0, "literal");
var CONFIG_FILE = layout(0, "skip", {
  terraform: layout(0, "literal", {
    required_providers: layout(0, "literal"),
    backend: layout(1, "literal"),
    cloud: layout(0, "literal", { workspaces: layout(0, "literal") }),
    provider_meta: layout(1, "literal")
  }),
  variable: layout(1, "literal", { type: "expression", validation: PLAIN2 }),
  locals: PLAIN2,
  output: layout(1, "template", {
    ...conditions,
    type: "expression",
    depends_on: "expression",
    description: "literal",
    deprecated: "literal"
  }),
  provider: layout(1, "template", { alias: "literal", version: "literal", dynamic, _: PROVIDER_BODY }),
  resource: layout(2, "template", { ...meta, provisioner, connection: PLAIN2 }),
  data,
  ephemeral: data,
  module: layout(1, "template", { providers: "expression", depends_on: "expression", lifecycle, _: PLAIN2 }),
  check: layout(1, "template", { data, assert: PLAIN2 }),
  import: layout(0, "template", { to: "expression", provider: "expression" }),
  moved: layout(0, "expression"),
  removed: layout(0, "template", { from: "expression", lifecycle, provisioner, connection: PLAIN2 })
});

// src/syntax/json-values.ts
var NUMBER3 = /(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;
var JsonReader = class extends Scanner {
  /** JSON has no comments. */
  peek() {
    let code2 = this.codeAt(this.at);
    while (code2 === 32 /* Space */ || code2 === 10 /* Newline */ || code2 === 9 /* Tab */ || code2 === 13 /* Return */) {
      code2 = this.codeAt(++this.at);
    }
    return code2;
  }
  value() {
    const code2 = this.peek();
    this.countNodes(code2 === 123 /* OpenBrace */ ? NODES_PER_BLOCK : 1);
    const { file, at: start } = this;
    if (code2 === 34 /* Quote */) return this.string();
    if (code2 === 123 /* OpenBrace */) {
      const items = this.list(125 /* CloseBrace */, () => this.property());
      return { kind: "object", file, start, end: this.at, items };
    }
    if (code2 === 91 /* OpenBracket */) {
      const items = this.list(93 /* CloseBracket */, () => this.value());
      return { kind: "tuple", file, start, end: this.at, items };
    }
    for (const value of [true, false, null]) {
      if (this.takeKeyword(String(value))) return { kind: "constant", file, start, end: this.at, value };
    }
    if (!this.take(45 /* Minus */)) return this.digits();
    const operand2 = this.digits();
    return { kind: "unary", file, start, end: this.at, operator: "-", operand: operand2 };
  }
  digits() {
    const start = NUMBER3.lastIndex = this.at;
    if (!NUMBER3.test(this.text)) this.expected("a JSON value");
    const end = this.at = NUMBER3.lastIndex;
    return { kind: "number", file: this.file, start, end, digits: this.text.slice(start, end) };
  }
  list(closer, readItem) {
    const start = this.at;
    const items = [];
    this.open(true);
    if (this.peek() !== closer) {
      do
        items.push(readItem());
      while (this.take(44 /* Comma */));
    }
    this.close(closer, true, start, `\`,\` or \`${String.fromCharCode(closer)}\``);
    return items;
  }
  property() {
    if (this.peek() !== 34 /* Quote */) this.expected("a property name in quotes");
    const key = this.string();
    if (!this.take(58 /* Colon */)) this.expected("`:`");
    return { key, value: this.value() };
  }
  string() {
    const { text, at: start } = this;
    let plain = true;
    let at = start + 1;
    for (let code2 = this.codeAt(at); code2 !== 34 /* Quote */; code2 = this.codeAt(++at)) {
      if (code2 < 32 /* Space */)
        this.fail(
          "This string is not closed before a line break or control character.",
          start,
          Math.min(at, text.length)
        );
      if (code2 === 92 /* Backslash */) at++;
      if (code2 === 92 /* Backslash */ || code2 > 127 /* LastAscii */) plain = false;
    }
    const end = this.at = at + 1;
    const value = plain ? text.slice(start + 1, at) : this.unescape(start, end);
    return { kind: "string", file: this.file, start, end, value };
  }
  unescape(start, end) {
    try {
      return JSON.parse(this.text.slice(start, end)).normalize();
    } catch {
      return this.fail("This string has an escape that JSON does not allow.", start, end);
    }
  }
};
function readJson(file) {
  const reader2 = new JsonReader(file);
  if (reader2.at > 0)
    reader2.fail("Terraform refuses a JSON file that starts with a byte order mark. Save it without one.", 1);
  const value = reader2.value();
  if (reader2.peek() !== -1 /* End */) reader2.expected("the end of the file");
  return value;
}

// src/syntax/json-body.ts
var COMMENT = "//";
function refuse(message, { file, start, end }) {
  throw new Refusal({ message, range: { file, start, end } });
}
function isNull(value) {
  return value.kind === "constant" && value.value === null;
}
function elementsOf(value) {
  return value.kind === "tuple" ? value.items : [value];
}
function propertiesOf(value) {
  return elementsOf(value).flatMap((element) => element.kind === "object" ? element.items : []);
}
function isObjects(value) {
  return elementsOf(value).every((element) => element.kind === "object");
}
function requireProperties(value) {
  if (!isNull(value) && !isObjects(value)) refuse("Expected a JSON object, or an array of objects, here.", value);
  return propertiesOf(value);
}
function read(value, reading) {
  if (reading === "literal") return value;
  if (value.kind === "tuple") return { ...value, items: value.items.map((item) => read(item, reading)) };
  if (value.kind === "object") {
    const items = propertiesOf(value).map(
      (item) => (
        // The object may be a nested block, where this is a comment and need not be a valid template.
        item.key.value === COMMENT ? item : { key: read(item.key, "template"), value: read(item.value, reading) }
      )
    );
    return { ...value, items };
  }
  if (value.kind !== "string") return value;
  if (reading === "expression") return unquote(value);
  const parsed = parseJsonTemplate(value);
  if (parsed.problem) throw new Refusal(parsed.problem);
  return parsed.tree;
}
function holdsDynamicBlock(value) {
  const hasContent = (label) => {
    const names = propertiesOf(label.value).map(({ key }) => key.value);
    return names.includes("for_each") && names.includes("content");
  };
  return propertiesOf(value).some(
    (inner) => inner.key.value === "dynamic" && propertiesOf(inner.value).some(hasContent) || holdsDynamicBlock(inner.value)
  );
}
function evidentBlocks(properties) {
  const seen = /* @__PURE__ */ new Set();
  const blocks = /* @__PURE__ */ new Set();
  for (const { key, value } of properties) {
    if (!isObjects(value)) continue;
    if (seen.has(key.value) || holdsDynamicBlock(value)) blocks.add(key.value);
    seen.add(key.value);
  }
  return blocks;
}
function addBlocks(blocks, type, labels, { key, value }, layout2) {
  if (labels.length < layout2.labels) {
    for (const inner of requireProperties(value)) addBlocks(blocks, type, [...labels, inner.key.value], inner, layout2);
  } else if (!isNull(value)) {
    const { file } = key;
    const header = { file, start: key.start, end: key.end };
    for (const element of elementsOf(value)) {
      const start = element === value ? key.start : element.start;
      blocks.push({ file, start, end: element.end, type, labels, header, body: bodyOf(element, layout2) });
    }
  }
}
function bodyOf(source, layout2) {
  const { file } = source;
  const attributes = /* @__PURE__ */ new Map();
  const blocks = [];
  const properties = requireProperties(source);
  const evident = layout2.properties.has("dynamic") ? evidentBlocks(properties) : void 0;
  for (const property of properties) {
    const { key, value } = property;
    const name = key.value;
    const role = layout2.properties.get(name) ?? (evident?.has(name) ? PROVIDER_BODY : layout2.others);
    if (name === COMMENT || role === "skip") continue;
    if (typeof role !== "string") addBlocks(blocks, name, [], property, role);
    else if (attributes.has(name))
      refuse(`${isName(name) ? `The argument \`${name}\`` : "This argument"} is set twice.`, key);
    else attributes.set(name, { file, start: key.start, end: value.end, name, value: read(value, role) });
  }
  return { file, start: source.start, end: source.end, attributes, blocks };
}
function readJsonBody(file, layout2) {
  const root = readJson(file);
  if (!isObjects(root)) refuse("The file must hold a JSON object.", root);
  return { ...bodyOf(root, layout2), start: 0, end: file.text.length };
}

// src/syntax/parse.ts
function isJsonPath(path) {
  return path.endsWith(".json");
}
function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
function parseBody(file) {
  return attempt(() => readFileBody(new ExpressionParser(file)));
}
function parseExpression(file) {
  return attempt(() => new ExpressionParser(file).wholeExpression());
}
function parseTemplate(file) {
  return attempt(() => new ExpressionParser(file).wholeTemplate());
}
function parseEitherSyntax(file, layout2) {
  return isJsonPath(file.path) ? attempt(() => readJsonBody(file, layout2)) : parseBody(file);
}
function parseConfigFile(file) {
  return parseEitherSyntax(file, CONFIG_FILE);
}
function parseVariablesFile(file) {
  return parseEitherSyntax(file, VARIABLES_FILE);
}

// src/evaluate/evaluation.ts
function boundValue(bindings, name) {
  for (let binding = bindings; binding; binding = binding.outer) if (binding.name === name) return binding.value;
  return void 0;
}
function fail(evaluation, fault, type = ANY) {
  evaluation.faults.push(fault);
  return makeUnknown(type);
}
function derived(value, at, inputs, marks = 0) {
  return withOrigin(value, { kind: "expression", at, inputs }, marks);
}
function marksOfUnknown({ release }, marks) {
  return release.unknownsKeepMarks ? marks : ourMarks(marks) | marks & SNAPSHOT;
}
function usable(evaluation, value, wanted, use, at, parent) {
  if (value.kind === "opaque") evaluation.doubts++;
  if (value.kind !== "null") {
    const converted = typeOf(value) === wanted ? value : convert(value, wanted);
    if (!isMismatch(converted)) return converted;
  }
  evaluation.faults.push({ kind: "unusable", use, at, parent, value, wanted });
  return void 0;
}
var NO_FAULTS = [];
function trial(evaluation, expression, bindings) {
  const { doubts, faults } = evaluation;
  const before2 = faults.length;
  const value = evaluation.evaluate(expression, bindings);
  const added = evaluation.doubts - doubts;
  evaluation.doubts = doubts;
  return { value, faults: faults.length > before2 ? faults.splice(before2) : NO_FAULTS, doubts: added };
}
function raise(evaluation, { faults, doubts }) {
  if (faults.length > 0) for (const fault of faults) evaluation.faults.push(fault);
  evaluation.doubts += doubts;
}

// src/evaluate/access.ts
function inherited(marks, member) {
  return marks & SNAPSHOT && member.type && isPrimitive(member.type) ? marks & ~SNAPSHOT : marks;
}
function partOf(member, container2, at, marks = container2.marks) {
  return withOrigin(member, { kind: "part", at, inputs: [member, container2] }, inherited(marks, member));
}
function unseenPart(evaluation, type, at, container2, key) {
  const isOpaque = container2.kind === "opaque" || container2.kind !== "unknown" && key?.kind !== "unknown";
  if (isOpaque || type.kind === "opaque") evaluation.doubts++;
  const part = isOpaque ? makeOpaque(type) : makeUnknown(type);
  return derived(
    part,
    at,
    key ? [container2, key] : [container2],
    inherited(isOpaque ? container2.marks : marksOfUnknown(evaluation, container2.marks), part) | ourMarks(key?.marks ?? 0) | planNames(part, [container2])
  );
}
function missing(evaluation, expression, collection, key) {
  if (collection.marks & SNAPSHOT && typeOf(collection).kind === "object") {
    evaluation.doubts++;
    return derived(makeOpaque(), expression, [collection], ourMarks(collection.marks));
  }
  return fail(evaluation, { kind: "missing-key", at: expression, expression, collection, key });
}
function anyInstance(evaluation, source, at) {
  const standIn = standInOf(source);
  if (!standIn) return void 0;
  evaluation.doubts++;
  return partOf(standIn, source, at);
}
function getAttribute(evaluation, expression, source) {
  const { name } = expression;
  if (source.kind === "object" || source.kind === "map") {
    const member = source.data.get(name);
    return member ? partOf(member, source, expression) : missing(evaluation, expression, source, makeString(name));
  }
  if (source.kind === "null")
    return fail(evaluation, { kind: "null-source", at: expression, expression, value: source });
  const type = typeOf(source);
  switch (type.kind) {
    case "any":
      return unseenPart(evaluation, ANY, expression, source);
    case "opaque":
      return unseenPart(evaluation, type.hints?.get(name) ?? OPAQUE, expression, source);
    case "map":
      return unseenPart(evaluation, type.element, expression, source);
    case "object": {
      const attribute = type.attributes.get(name);
      if (attribute) return unseenPart(evaluation, attribute, expression, source);
      return missing(evaluation, expression, source, makeString(name));
    }
    default:
      return fail(evaluation, { kind: "not-indexable", at: expression, expression, collection: source });
  }
}
var kindOf = (value) => isUnseen(value) || value.kind === "null" ? typeOf(value).kind : value.kind;
function getIndex(evaluation, expression, collection, given) {
  const at = expression;
  if (collection.kind === "null") return fail(evaluation, { kind: "null-source", at, expression, value: collection });
  if (given.kind === "null") {
    return fail(evaluation, { kind: "unusable", use: "index", at: at.key, parent: at, value: given, wanted: STRING });
  }
  const kind = kindOf(collection);
  if (kind === "any" || given.type === ANY) return unseenPart(evaluation, ANY, at, collection, given);
  if (kind === "set") return fail(evaluation, { kind: "set-index", at, expression, collection, key: given });
  if (kind === "string" || kind === "number" || kind === "bool") {
    return fail(evaluation, { kind: "not-indexable", at, expression, collection });
  }
  if (kind === "opaque") {
    const type = typeOf(collection);
    const hint = type.kind === "opaque" && given.kind === "string" ? type.hints?.get(given.data) : void 0;
    return anyInstance(evaluation, collection, at) ?? unseenPart(evaluation, hint ?? anyMemberType(type), at, collection, given);
  }
  const key = usable(evaluation, given, kind === "list" || kind === "tuple" ? NUMBER : STRING, "index", at.key, at);
  if (!key) return makeUnknown();
  if (isUnseen(key) || isUnseen(collection)) return indexUnseen(evaluation, at, collection, key);
  let member;
  if (collection.kind === "object" || collection.kind === "map") member = collection.data.get(key.data);
  else if (typeof key.data === "number") {
    member = collection.data[key.data];
    if (at.key.kind !== "number") evaluation.observations.push({ kind: "positional-read", at, collection, key: given });
  }
  if (!member) return missing(evaluation, at, collection, key);
  return partOf(member, collection, at, collection.marks | (kind === "object" ? ourMarks(key.marks) : key.marks));
}
function indexUnseen(evaluation, at, collection, key) {
  const type = typeOf(collection);
  const part = (partType) => unseenPart(evaluation, partType, at, collection, key);
  if (type.kind !== "tuple" && type.kind !== "object") return part(anyMemberType(type));
  if (key.kind === "unknown") return part(ANY);
  if (key.kind === "opaque") return part(anyMemberType(type));
  if (type.kind === "object" && collection.kind === "unknown" && !evaluation.release.checksKeyOfUnknownObject) {
    return part(ANY);
  }
  const member = type.kind === "object" ? type.attributes.get(key.data) : type.elements[key.data];
  return member ? part(member) : missing(evaluation, at, collection, key);
}

// src/evaluate/attempt.ts
function unknownReference(evaluation, argument, bindings) {
  for (const { root, steps } of collectTraversals(argument, [], [])) {
    const reference = trial(evaluation, steps.at(-1) ?? root, bindings);
    if (reference.faults.length === 0 && holdsUnknown(reference.value)) return reference;
  }
  return void 0;
}
function mayBeByType(fault) {
  if (fault.kind === "call") return fault.expression.name === "element";
  return fault.kind === "set-index" || fault.kind === "missing-key" && fault.collection.type?.kind === "object";
}
function attempt2(evaluation, call2, argument, bindings) {
  const outcome = trial(evaluation, argument, bindings);
  const cause = outcome.faults[0];
  if (cause && (evaluation.pass === "validate" || mayBeByType(cause))) {
    evaluation.observations.push({ kind: "failed-attempt", at: argument, call: call2, cause });
  }
  if (evaluation.release.tryJudgesResult) {
    return !cause && holdsUnknown(outcome.value) ? { ...outcome, hidden: outcome.value } : outcome;
  }
  const reference = unknownReference(evaluation, argument, bindings);
  if (!reference) return outcome;
  return { ...reference, hidden: !cause && holdsUnknown(outcome.value) ? outcome.value : reference.value };
}
function hide(call2, argument, hidden) {
  const unknown = makeUnknown(call2.name.endsWith("can") ? BOOL : ANY);
  return withOrigin(unknown, { kind: "hidden", at: call2, argument, inputs: [hidden] }, ourMarks(hidden.deep));
}
function evaluateCan(evaluation, call2, bindings) {
  const { value, faults, doubts, hidden } = attempt2(evaluation, call2, call2.args[0], bindings);
  if (faults.length === 0 && doubts > 0) return makeOpaque(BOOL);
  if (hidden) return hide(call2, call2.args[0], hidden);
  return withOrigin(makeBool(faults.length === 0), { kind: "call", at: call2, inputs: [value] }, ourMarks(value.marks));
}
function evaluateTry(evaluation, call2, bindings) {
  const causes = [];
  const possible = [];
  for (const argument of call2.args) {
    const { value, faults, doubts, hidden } = attempt2(evaluation, call2, argument, bindings);
    if (faults.length > 0) {
      causes.push(faults[0]);
      continue;
    }
    const result = hidden ? hide(call2, argument, hidden) : value;
    if (call2.args.length === 3 && argument === call2.args[0] && doubts === 0 && (isMapping(value) || isUnseen(value))) {
      const second = isMapping(value) || call2.args[1].kind === "string" ? trial(evaluation, call2.args[1], bindings) : void 0;
      if (second?.value.type === STRING)
        evaluation.observations.push({ kind: "watched-call", at: call2, args: [value] });
    }
    if (doubts === 0 && possible.length === 0) return result;
    possible.push(result);
    if (doubts === 0) return oneOf(call2, possible);
  }
  if (possible.length === 0) return fail(evaluation, { kind: "try-exhausted", at: call2, expression: call2, causes });
  evaluation.doubts++;
  return oneOf(call2, possible);
}
function oneOf(call2, possible) {
  if (possible.every((value) => value.kind === "unknown")) return possible[0];
  const certain = possible.reduce((marks, value) => marks & value.marks, ENGINE_MARKS);
  const any = possible.reduce((marks, value) => marks | value.deep, 0);
  const type = possible.every((value) => value.type) ? sharedType(possible.map(typeOf)) : OPAQUE;
  return withOrigin(
    makeOpaque(type),
    { kind: "call", at: call2, inputs: possible },
    certain | ourMarks(any) | any & SNAPSHOT
  );
}

// src/evaluate/functions/declaration.ts
var Refusal2 = class _Refusal {
  constructor(failure) {
    this.failure = failure;
  }
  static is(thrown) {
    return thrown instanceof _Refusal;
  }
};
function refuse2(detail, argument, reason = "value") {
  throw new Refusal2({ reason, detail, argument });
}
function convertOrRefuse(value, to, detail, argument) {
  const result = convert(value, to);
  if (!isMismatch(result)) return result;
  throw new Refusal2({ reason: result.reason === "text" ? "value" : "type", detail, argument, mismatch: result });
}
var STRINGS = listOf(STRING);
var A_STRING = { type: STRING };
var A_NUMBER = { type: NUMBER };
var BOOLS = { type: listOf(BOOL) };
var ANYTHING = { type: ANY, null: true, unknown: true, untyped: true, opaque: true };
var ORDERED = ["list", "tuple"];
var SEQUENCES = ["list", "set", "tuple"];
var MAPPINGS = ["map", "object"];
var textOf2 = (value) => value.data;
var numberOf = (value) => value.data;
var itemsOf = (value) => value.data;
var entriesOf = (value) => value.data;
function integerAt(args, position) {
  const number = numberOf(args[position]);
  if (typeof number !== "number" && !(number.isInteger() && number.abs().lt("9223372036854775808"))) {
    refuse2("a whole number is required", position);
  }
  return toFloat(number);
}
function bigIntegerAt(args, position) {
  const number = numberOf(args[position]);
  if (typeof number === "number") return BigInt(number);
  return number.isInteger() ? BigInt(number.toFixed()) : refuse2("a whole number is required", position);
}
var makeStrings = (texts) => makeList(texts.map(makeString), STRING);
function unknownOf(type, refinement, context, origin) {
  return context.release.refinements ? refine(type, refinement, origin) : makeUnknown(type, origin);
}
function ofStrings(body, cost) {
  return {
    cost,
    parameters: Array.from({ length: body.length }, () => A_STRING),
    returns: STRING,
    run: (args) => makeString(body(...args.map(textOf2)))
  };
}

// src/evaluate/functions/call.ts
var USUAL_COST = [0, 1 / 8];
var allows = (allowed, release, value) => allowed !== void 0 && (allowed === true || allowed(release, value));
var parameterAt = ({ parameters, rest }, position) => parameters[position] ?? rest;
var kindOf2 = (value) => value.type?.kind ?? value.kind;
var widthOf = (value) => isSequence(value) ? value.data.length : isMapping(value) ? value.data.size : value.size;
function call(declaration, given, context) {
  const failure = arityFailure(declaration, given.length);
  if (failure) return failure;
  const args = [];
  for (const value of given) {
    const argument = args.length;
    const parameter = parameterAt(declaration, argument);
    const converted = convert(value, parameter.type);
    if (isMismatch(converted)) {
      const detail = `${printType(parameter.type)} is required`;
      return { reason: converted.reason === "text" ? "value" : "type", detail, argument, mismatch: converted };
    }
    if (converted.kind === "unknown" && value.kind === "set" && !conforms(typeOf(converted), parameter.type)) {
      return { reason: "type", detail: `${printType(parameter.type)} is required`, argument };
    }
    args.push(converted.kind === "opaque" && !parameter.null ? opened(converted) : converted);
  }
  try {
    return dispatch(declaration, args, context);
  } catch (thrown) {
    if (Refusal2.is(thrown)) return thrown.failure;
    throw thrown;
  }
}
function arityFailure({ parameters, rest, arity }, count) {
  const fewest = arity ? arity[0] : parameters.length;
  const most = arity ? arity[1] : rest ? Infinity : fewest;
  if (count >= fewest && count <= most) return void 0;
  const wanted = fewest === most ? `${fewest}` : most === Infinity ? `at least ${fewest}` : `${fewest} to ${most}`;
  const noun = (most === Infinity ? fewest : most) === 1 ? "argument" : "arguments";
  return {
    reason: "arity",
    detail: `it takes ${wanted} ${noun}, not ${count}`,
    argument: count > most ? most : void 0
  };
}
function opened(value) {
  const type = typeOf(value);
  if (type.kind !== "tuple" && type.kind !== "object") return value;
  const member = (memberType) => withOrigin(makeOpaque(memberType), value.origin);
  const structure = type.kind === "tuple" ? makeTuple(type.elements.map(member)) : makeObject(mapEntries(type.attributes, member));
  return withOrigin(structure, value.origin, value.marks);
}
function dispatch(declaration, args, context) {
  const { release } = context;
  let untyped = false;
  let unknown = false;
  let stopped = false;
  let opaque = false;
  let hoisted = 0;
  let top = 0;
  let deep = 0;
  let work = 0;
  for (let argument = 0; argument < args.length; argument++) {
    const value = args[argument];
    const parameter = parameterAt(declaration, argument);
    if (!untyped && value.kind === "null" && !allows(parameter.null, release, value)) {
      return { reason: "null", detail: "the argument must not be null", argument };
    }
    untyped ||= value.type === ANY && !allows(parameter.untyped, release, value);
    if (parameter.whole ? holdsUnknown(value) : value.kind === "unknown") {
      const waits = !allows(parameter.unknown, release, value);
      unknown ||= waits;
      stopped ||= waits && value.kind === "unknown";
    } else if (parameter.whole ? holdsOpaque(value) : value.kind === "opaque") opaque ||= !parameter.opaque;
    deep |= value.deep;
    work += parameter.marks && parameter.type === ANY ? widthOf(value) + (value.size >> 4) : value.size;
    if (parameter.marks === "top") top |= value.marks;
    else if (parameter.marks !== "own" && value.deep & ALL_MARKS) {
      hoisted |= value.marks | value.deep & (parameter.marks ? ENGINE_MARKS : ALL_MARKS);
      args[argument] = withoutDeepMarks(value, ENGINE_MARKS);
    }
  }
  const cost = declaration.cost ?? USUAL_COST;
  if (!declaration.cheap) context.spend(Math.floor(cost[0] + work * cost[1]));
  const ours = ourMarks(deep);
  const marksOfUnknown2 = ours | (release.unknownsKeepMarks || !(stopped || untyped) ? hoisted : 0);
  if (untyped) return withMarks(makeUnknown(), marksOfUnknown2);
  const failure = kindFailure(declaration, args, unknown);
  if (failure) return failure;
  if (unknown) {
    const type = resultType(declaration, args, context);
    return withMarks(refined(makeUnknown(type), declaration, args, release), marksOfUnknown2);
  }
  if (opaque) return withMarks(makeOpaque(resultType(declaration, args, context)), ours | hoisted | top);
  const result = declaration.run(args, context);
  const isNew = !declaration.cheap && result.origin === void 0 && !args.includes(result);
  if (isNew) context.spend(widthOf(result) >> (isSequence(result) ? 2 : 0));
  return withMarks(refined(result, declaration, args, release), hoisted | top | planNames(result, args));
}
function kindFailure(declaration, args, unknown) {
  for (let argument = 0; argument < args.length; argument++) {
    const { kinds, checkedLate } = parameterAt(declaration, argument);
    if (!kinds || checkedLate && unknown) continue;
    const kind = kindOf2(args[argument]);
    if (!kinds.includes(kind) && kind !== "any" && kind !== "opaque") return wrongKind(kinds, kind, argument);
  }
  return void 0;
}
function wrongKind(kinds, kind, argument) {
  const wanted = `${kinds.slice(0, -1).join(", ")}${kinds.length > 1 ? " or " : ""}${kinds.at(-1)}`;
  const given = kind === "any" ? "an untyped null" : `${kind === "object" ? "an" : "a"} ${kind}`;
  return { reason: "type", detail: `it takes a ${wanted}, not ${given}`, argument };
}
function resultType(declaration, args, context) {
  const { returns } = declaration;
  if (typeof returns !== "function") return returns;
  if (args.some((value, position) => parameterAt(declaration, position).kinds && isUndecided(typeOf(value)))) {
    return declaration.ordered ? SOME_SEQUENCE : OPAQUE;
  }
  const type = returns(args, context);
  if (declaration.ordered && isUndecided(type) && !args.some((value) => value.kind === "unknown")) return SOME_SEQUENCE;
  return args.some((value) => holdsOpaque(value) || typeOf(value).hasOpaque) ? withAnyOpaque(type) : type;
}
function refined(result, declaration, args, release) {
  if (result.kind !== "unknown" || declaration.nullable || !release.refinements || isUndecided(typeOf(result)))
    return result;
  const hides = args.some((value) => value.kind === "opaque" || isPartlyOpaque(value));
  const refinement = {
    ...result.data,
    notNull: true,
    isPartlyOpaque: result.data?.isPartlyOpaque || hides && declaration.refines
  };
  return withMarks(refine(typeOf(result), refinement, result.origin), result.marks);
}

// src/evaluate/functions/conversion.ts
function conversion(type) {
  const detail = `the value does not convert to ${printType(type)}`;
  return {
    parameters: [{ ...ANYTHING, unknown: (release) => release.lookupAndToKeepUnknownMarks, marks: "top" }],
    returns([value]) {
      if (mismatchOf(typeOf(value), type)) convertOrRefuse(value, type, detail, 0);
      return type;
    },
    nullable: true,
    run([value], context) {
      context.spend(type.kind === "set" && value.kind !== "set" ? value.size * 2 : value.size >> 2);
      const converted = convertOrRefuse(value, type, detail, 0);
      return value.kind === "unknown" ? makeUnknown(type) : converted;
    }
  };
}
function ofMarks(run) {
  return {
    parameters: [{ ...ANYTHING, marks: "own" }],
    returns: ANY,
    nullable: true,
    cheap: true,
    run: ([value], context) => run(value, context)
  };
}
function nonsensitive(value, { release }) {
  const unmarked2 = !(value.marks & SENSITIVE) && value.kind !== "unknown" && !holdsOpaque(value);
  if (unmarked2 && !release.nonsensitiveAcceptsUnmarked) refuse2(`${release.name} takes only a sensitive value`, 0);
  return withoutMarks(value, SENSITIVE);
}
function issensitive(value, { release }) {
  if (value.kind === "unknown" && release.isSensitiveAlwaysWaits)
    return makeUnknown(BOOL, void 0, { notNull: true });
  if (value.marks & SENSITIVE) return makeBool(true);
  if (value.kind === "opaque") return makeOpaque(BOOL);
  return value.kind === "unknown" && release.isSensitiveWaitsForUnknown ? makeUnknown(BOOL) : makeBool(false);
}
function ephemeralAsNull(value, context) {
  const dropsRefinements = context.release.ephemeralAsNullDropsRefinements && holdsUnknown(value);
  if (!(value.deep & EPHEMERAL) && !dropsRefinements) return value;
  context.spend(1);
  if (!(value.marks & EPHEMERAL) && value.kind !== "unknown")
    return mapMembers(value, (member) => ephemeralAsNull(member, context));
  const blank = value.kind === "unknown" ? makeUnknown(typeOf(value), value.origin) : makeNull(typeOf(value));
  return withMarks(blank, value.marks & ~EPHEMERAL);
}
var CONVERSION_FUNCTIONS = {
  tostring: conversion(STRING),
  tonumber: conversion(NUMBER),
  tobool: conversion(BOOL),
  tolist: conversion(listOf(ANY)),
  toset: conversion(setOf(ANY)),
  tomap: conversion(mapOf(ANY)),
  sensitive: ofMarks((value) => withMarks(value, SENSITIVE)),
  nonsensitive: ofMarks(nonsensitive),
  issensitive: ofMarks((value, context) => withMarks(issensitive(value, context), ourMarks(value.marks))),
  ephemeralasnull: ofMarks(ephemeralAsNull)
};

// src/evaluate/functions/encoding.ts
var import_node_buffer = __toESM(require_node_buffer(), 1);

// src/evaluate/functions/characters.ts
var MAY_JOIN = /[\r\u0300-\uffff]/;
var WINDOW = 256;
var segmenter;
function charactersOf(text, context) {
  context.spend(text.length >> 3);
  if (!MAY_JOIN.test(text)) return text.split("");
  context.spend(text.length * 2);
  segmenter ??= new Intl.Segmenter("en");
  const characters = [];
  for (let start = 0, width = WINDOW; start < text.length; ) {
    const end = start + width + (text.codePointAt(start + width - 1) > 65535 ? 1 : 0);
    const found = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    if (end < text.length) found.pop();
    width = found.length === 0 ? width * 2 : WINDOW;
    if (width > WINDOW) context.spend(width * 16);
    for (const character of found) {
      characters.push(character);
      start += character.length;
    }
  }
  return characters;
}
function countCharacters(text, context) {
  context.spend(text.length >> 8);
  return MAY_JOIN.test(text) ? charactersOf(text, context).length : text.length;
}
function sliceCharacters(text, start, end, context) {
  return MAY_JOIN.test(text) ? charactersOf(text, context).slice(start, end).join("") : text.slice(start, end);
}
var countOf = (text, pattern) => text.length - text.replace(pattern, "").length;

// src/evaluate/functions/cache.ts
function textCache(mostCharacters) {
  const made = /* @__PURE__ */ new Map();
  let characters = 0;
  return (text, make2) => {
    let result = made.get(text);
    if (result === void 0) {
      result = make2();
      characters += text.length;
      if (characters > mostCharacters) {
        made.clear();
        characters = text.length;
      }
      made.set(text, result);
    }
    return result;
  };
}
var DOCUMENT_CACHE_CHARACTERS = 4e6;

// vendor:node:module
var node_module_exports = {};
__export(node_module_exports, {
  createRequire: () => createRequire
});
__reExport(node_module_exports, node_module_star);
import * as node_module_star from "node:module";
import { createRequire as create } from "node:module";
var VENDORED = { "@cdktf/hcl2json": "./vendor/hcl2json/lib/index.cjs", "csv-parse/sync": "./vendor/csv-parse-sync.cjs", "ipaddr.js": "./vendor/ipaddr-js.cjs", "re2js": "./vendor/re2js.cjs", "yaml": "./vendor/yaml.cjs" };
function createRequire(url) {
  const load2 = create(url);
  return Object.assign((name) => load2(VENDORED[name] ?? name), load2);
}

// src/evaluate/functions/libraries.ts
var load = createRequire(import.meta.url);
function once(get) {
  let library;
  return () => library ??= get();
}
var crypto2 = once(() => load("node:crypto"));
var zlib = once(() => load("node:zlib"));
var csv = once(() => load("csv-parse/sync"));
var ipaddr = once(() => load("ipaddr.js"));
var re2 = once(() => load("re2js"));
var yaml = once(() => load("yaml"));

// src/evaluate/functions/encoding.ts
var DIGESTS = {
  md5: digest("md5", "hex"),
  sha1: digest("sha1", "hex"),
  sha256: digest("sha256", "hex"),
  sha512: digest("sha512", "hex"),
  base64sha256: digest("sha256", "base64"),
  base64sha512: digest("sha512", "base64")
};
function digest(algorithm, encoding) {
  return (data2) => crypto2().createHash(algorithm).update(data2).digest(encoding);
}
function toBase64(bytes) {
  checkStringLength(bytes.length * 4 / 3);
  return bytes.toString("base64");
}
function fromBase64(text) {
  const joined = text.replace(/[\r\n]/g, "");
  const valid = joined.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(joined.replace(/==?$/, ""));
  return valid ? Buffer.from(joined, "base64") : refuse2("the text is not valid base64", 0);
}
function fromUtf8(bytes) {
  return (0, import_node_buffer.isUtf8)(bytes) ? bytes.toString() : refuse2("the bytes are not valid UTF-8", 0);
}
function textCodec(convert2) {
  return {
    parameters: [A_STRING, A_STRING],
    returns: STRING,
    run([text, name]) {
      const encoding = /^utf-(8|16le|16be)$/.exec(textOf2(name).toLowerCase())?.[1];
      if (!encoding) return makeOpaque(STRING);
      return makeString(convert2(textOf2(text), encoding === "8" ? "utf8" : "utf16le", encoding === "16be"));
    }
  };
}
function decodeText(base64, encoding, bigEndian) {
  const bytes = fromBase64(base64);
  const whole = encoding === "utf8" || bytes.length % 2 === 0;
  const text = whole ? (bigEndian ? bytes.swap16() : bytes).toString(encoding) : void 0;
  return text === void 0 || /[\ufffd\p{Cs}]/u.test(text) ? refuse2("the bytes are not in that encoding", 0) : text;
}
function gunzip(text) {
  const bytes = fromBase64(text);
  try {
    return zlib().gunzipSync(bytes, { maxOutputLength: LIMITS.stringLength }).toString();
  } catch (error) {
    if (error instanceof RangeError) throw new LimitError(`a string grows past ${LIMITS.stringLength} characters`);
    return refuse2("the bytes are not in gzip format", 0);
  }
}
function urlencode(text) {
  return encodeURIComponent(Buffer.from(text).toString()).replace(
    /[!'()*]|%20/g,
    (found) => found === "%20" ? "+" : `%${found.charCodeAt(0).toString(16).toUpperCase()}`
  );
}
function urldecode(text) {
  if (/%(?![\da-f]{2})/i.test(text)) refuse2("a percent sign starts no escape", 0);
  return text.replaceAll("+", " ").replace(
    /%[%\da-f]+/gi,
    (run) => Buffer.from(
      run.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))),
      "latin1"
    ).toString()
  );
}
var NAMESPACE_DIGITS = new Map(Object.entries({ dns: 0, url: 1, oid: 2, x500: 4 }));
function uuidv5(namespace, name) {
  const digit = NAMESPACE_DIGITS.get(namespace);
  const id = digit === void 0 ? namespace : `6ba7b81${digit}-9dad-11d1-80b4-00c04fd430c8`;
  const hex = id.replace(/^urn:uuid:|^\{|\}$|-/gi, "");
  if (!/^[\da-f]{32}$/i.test(hex)) refuse2("the namespace is neither a known one nor a UUID", 0);
  const bytes = crypto2().createHash("sha1").update(hex, "hex").update(name).digest();
  bytes[6] = bytes[6] & 15 | 80;
  bytes[8] = bytes[8] & 63 | 128;
  return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
var tables = textCache(DOCUMENT_CACHE_CHARACTERS);
function decodeTable(text, context) {
  context.spend(300 + text.length + countOf(text, /[\n,]/g) * 25);
  let records;
  try {
    records = csv().parse(text.replaceAll("\r\n", "\n"), { skip_empty_lines: true, record_delimiter: "\n" });
  } catch {
    return refuse2("the text is not valid CSV", 0);
  }
  const names = records[0] ?? refuse2("the header line is missing", 0);
  const type = objectOf(new Map(names.map((name) => [name, STRING])));
  if (type.attributes.size < names.length) refuse2("two columns have one name", 0);
  const row = (fields) => makeObject(new Map(names.map((name, column) => [name, makeString(fields[column])])), type);
  return makeList(records.slice(1).map(row), type);
}
var HASH_COST = [20, 1 / 2];
var UNSEEN_STRING = { returns: STRING, run: () => makeOpaque(STRING) };
var UNKNOWN_STRING = { returns: STRING, run: () => makeUnknown(STRING) };
var ENCODING_FUNCTIONS = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [name, ofStrings(hash, HASH_COST)])),
  base64encode: ofStrings((text) => toBase64(Buffer.from(text))),
  base64decode: ofStrings((text) => fromUtf8(fromBase64(text))),
  base64gzip: { parameters: [A_STRING], ...UNSEEN_STRING },
  base64gunzip: ofStrings(gunzip, [100, 1]),
  textencodebase64: textCodec((text, encoding, bigEndian) => {
    const bytes = Buffer.from(text, encoding);
    return toBase64(bigEndian ? bytes.swap16() : bytes);
  }),
  textdecodebase64: textCodec(decodeText),
  urlencode: ofStrings(urlencode, [0, 30]),
  urldecode: ofStrings(urldecode, [0, 30]),
  csvdecode: {
    parameters: [A_STRING],
    returns: ANY,
    run: ([text], context) => tables(textOf2(text), () => decodeTable(textOf2(text), context))
  },
  rsadecrypt: { parameters: [A_STRING, A_STRING], ...UNSEEN_STRING },
  bcrypt: { parameters: [A_STRING], rest: A_NUMBER, ...UNKNOWN_STRING },
  uuid: { parameters: [], ...UNKNOWN_STRING },
  uuidv5: ofStrings(uuidv5, HASH_COST)
};

// src/evaluate/functions/files.ts
var import_node_path = __toESM(require_node_path(), 1);

// src/evaluate/functions/matcher.ts
var ESCAPE = String.raw`\\[dDwWsS!-/:-@[-\x60{-~]`;
var CLASS = String.raw`\[(?!\^\])\^?(?:(?!-\\[a-zA-Z])[ -Z^-~]|${ESCAPE})+\]`;
var ATOM = String.raw`[ !-#%-',->@-Z_-z~.]|${ESCAPE}|${CLASS}`;
var COUNT = String.raw`(?:0|[1-9]\d{0,2})`;
var REPEAT = String.raw`(?:[*+?]|\{${COUNT}(?:,${COUNT}?)?\})\??`;
var TOKEN = new RegExp(String.raw`(?:${ATOM})(${REPEAT})?|\((?:\?:|\?P<([A-Za-z_]\w*)>)?|[|)^$]`, "gy");
var LONGEST_SIMPLE_PATTERN = 500;
var MOST_PATHS = 1 << 20;
var STEPS_PER_MILLISECOND = 4e3;
function simplify(source) {
  if (source.length > LONGEST_SIMPLE_PATTERN) return void 0;
  const names = [];
  let [translated, consumed, branches, repeats] = ["", 0, 1, 0];
  for (const [token, repeat, name] of source.matchAll(TOKEN)) {
    consumed += token.length;
    translated += name ? `(?<${name}>` : token;
    if (token === "(" || name) names.push(name);
    if (token === "|" || repeat?.startsWith("?")) branches *= 2;
    else if (repeat && /[*+,]/.test(repeat)) repeats++;
    else if (repeat) branches *= parseInt(repeat.slice(1)) || 1;
  }
  if (consumed < source.length) return void 0;
  try {
    const anchored = source.startsWith("^") && !source.includes("|");
    return { source, names, simple: { expression: new RegExp(translated, "g"), branches, repeats, anchored } };
  } catch {
    return void 0;
  }
}
var programs = textCache(2e4);
function programOf(source, argument, context) {
  const program = programs(source, () => {
    context.spend(100 + source.length * 50);
    const { RE2JS, RE2JSException } = re2();
    try {
      const compiled = RE2JS.compile(source);
      context.spend(compiled.programSize() * 20);
      return compiled;
    } catch (error) {
      if (error instanceof RE2JSException) return null;
      throw error;
    }
  });
  return program ?? refuse2("the pattern is no valid regular expression", argument);
}
var patterns = textCache(1e5);
function compilePattern(source, argument, context) {
  return patterns(source, () => {
    const simple = simplify(source);
    if (simple) return simple;
    const program = programOf(source, argument, context);
    const names = new Array(program.groupCount()).fill(void 0);
    for (const [name, group] of Object.entries(program.namedGroups())) names[group - 1] = name;
    return { source, names, simple: void 0 };
  });
}
function nativeSearch({ simple }, text, context) {
  if (!simple) return void 0;
  const paths = simple.branches * (text.length + 1) ** (simple.repeats + (simple.anchored ? 0 : 1));
  if (paths > MOST_PATHS || /[^ -~]/.test(text)) return void 0;
  context.spend(paths >> 8);
  return (from) => {
    simple.expression.lastIndex = from;
    const groups = simple.expression.exec(text);
    return groups ? { start: groups.index, end: groups.index + groups[0].length, groups } : void 0;
  };
}
function linearSearch({ source, names }, text, context) {
  const program = programOf(source, 0, context);
  context.spend(Math.floor(text.length * program.programSize() / 16));
  const matcher = program.matcher(text);
  return (from) => {
    const began = performance.now();
    const found = matcher.find(from);
    if (text.length > 1e3) context.spend(Math.floor((performance.now() - began) * STEPS_PER_MILLISECOND));
    if (!found) return void 0;
    const groups = Array.from({ length: names.length + 1 }, (_, group) => matcher.group(group) ?? void 0);
    return { start: matcher.start(), end: matcher.end(), groups };
  };
}
function* matchesOf(pattern, text, context) {
  const search = nativeSearch(pattern, text, context) ?? linearSearch(pattern, text, context);
  for (let from = 0, lastEnd = -1; from <= text.length; ) {
    const match = search(from);
    if (!match) return;
    context.spend(match.groups.length);
    if (match.end > lastEnd) yield match;
    lastEnd = match.end;
    from = match.end > match.start ? match.end : match.end + ((text.codePointAt(match.end) ?? 0) > 65535 ? 2 : 1);
  }
}

// src/evaluate/functions/files.ts
var VARIABLES = { type: ANY, kinds: MAPPINGS, checkedLate: true };
function reader(change) {
  const results = /* @__PURE__ */ new WeakMap();
  return (path, context) => {
    const bytes = context.files.read(textOf2(path));
    if (!bytes) return makeOpaque(STRING);
    let result = results.get(bytes);
    if (!result) {
      context.spend(bytes.length >> 6);
      results.set(bytes, result = makeString(change(bytes)));
    }
    return result;
  };
}
var readText2 = reader(fromUtf8);
function ofFile(read2) {
  return { parameters: [A_STRING], returns: STRING, cheap: true, run: ([path], context) => read2(path, context) };
}
function render(name, template, variables, context) {
  if (![...entriesOf(variables).keys()].every(isIdentifier)) {
    refuse2("a variable has a name that no template can use", 1);
  }
  const result = context.render(name, textOf2(template), entriesOf(variables));
  if ("reason" in result) throw new Refusal2(result);
  return result.kind === "null" && context.release.rejectsNullTemplate ? refuse2("the template gives null", void 0, "null") : result;
}
var GLOB_TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\*+|\[\^?[^\]]+\]|\\?[^]/gu;
function globSource(glob) {
  let braces = 0;
  const source = glob.replace(GLOB_TOKEN, (token, at) => {
    if (token === "**/") return "(?:[^/]+/)*";
    if (token.startsWith("*"))
      return token === "**" && at + 2 === glob.length && /(^|\/)..$/.test(glob) ? ".*" : "[^/]*";
    if (token === "?") return "[^/]";
    if (token.startsWith("[")) return token;
    if (token === "{" || token === "}" && braces > 0) {
      braces += token === "{" ? 1 : -1;
      return token === "{" ? "(?:" : ")";
    }
    return token === "," && braces > 0 ? "|" : token.replace(/^\\/, "").replace(/[!-/:-@[-`{-~]/, "\\$&");
  });
  return `^${source}$`;
}
var matched = /* @__PURE__ */ new WeakMap();
function fileset([folder, pattern], context) {
  const segments = import_node_path.posix.join(".", textOf2(pattern)).split("/");
  const firstGlob = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
  const fixed = segments.slice(0, firstGlob).join("/");
  const glob = segments.slice(firstGlob).join("/");
  const depth = glob.includes("**") ? Infinity : glob.split("/").length;
  const paths = context.files.walk(import_node_path.posix.join(textOf2(folder), fixed), depth);
  if (!paths) return makeOpaque(setOf(STRING));
  const earlier = matched.get(paths)?.get(textOf2(pattern));
  if (earlier) return earlier;
  const compiled = compilePattern(globSource(glob), 1, context);
  context.spend(paths.length);
  const found = paths.filter((path) => matchesOf(compiled, path, context).next().value);
  const set = makeSet(
    found.map((path) => makeString(import_node_path.posix.join(fixed, path))),
    STRING
  );
  matched.set(paths, (matched.get(paths) ?? /* @__PURE__ */ new Map()).set(textOf2(pattern), set));
  return set;
}
var withoutLastSlash = (path) => path.replace(/(?<=.)\/$/s, "");
var MACHINE_PATH = { parameters: [A_STRING], returns: STRING, run: () => makeOpaque(STRING) };
var FILE_FUNCTIONS = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [`file${name}`, ofFile(reader(hash))])),
  file: ofFile(readText2),
  filebase64: ofFile(reader(toBase64)),
  fileexists: {
    parameters: [A_STRING],
    returns: BOOL,
    run: ([path], { files }) => files.exists(textOf2(path)) ? makeBool(true) : makeOpaque(BOOL)
  },
  fileset: { parameters: [A_STRING, A_STRING], returns: setOf(STRING), run: fileset },
  templatefile: {
    parameters: [A_STRING, VARIABLES],
    returns: ANY,
    nullable: true,
    run([path, variables], context) {
      const template = readText2(path, context);
      return template.kind === "opaque" ? makeOpaque() : render(textOf2(path), template, variables, context);
    }
  },
  templatestring: {
    parameters: [A_STRING, VARIABLES],
    returns: (_, { release }) => release.templateStringGivesAnyType ? ANY : STRING,
    run([template, variables], context) {
      const result = render(textOf2(template), template, variables, context);
      if (context.release.templateStringGivesAnyType) return result;
      return convertOrRefuse(result, STRING, "the template does not give a string", 0);
    }
  },
  abspath: MACHINE_PATH,
  pathexpand: { ...MACHINE_PATH, run: ([path]) => textOf2(path).startsWith("~") ? makeOpaque(STRING) : path },
  basename: ofStrings((path) => import_node_path.posix.basename(path) || (path ? "/" : ".")),
  dirname: ofStrings((path) => withoutLastSlash(import_node_path.posix.normalize(path.slice(0, path.lastIndexOf("/") + 1))))
};

// src/evaluate/functions/format-number.ts
var BASES = {
  b: [2, "0b"],
  o: [8, "0"],
  d: [10, ""],
  x: [16, "0x"],
  X: [16, "0X"]
};
function signOf(negative, { flags }) {
  return negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}
function aligned(head, digits, { flags, width }, zeros) {
  if (zeros) return head + digits.padStart(width - head.length, "0");
  return flags.includes("-") ? (head + digits).padEnd(width) : (head + digits).padStart(width);
}
function formatInteger(number, verb) {
  const { letter, flags, precision } = verb;
  if (typeof number !== "number" && !number.isInteger()) refuse2("its verb needs a whole number", verb.argument);
  checkStringLength(precision ?? 0);
  if (number === 0 && precision === 0) return "";
  const [radix, prefix] = BASES[letter];
  const signed = (typeof number === "number" ? number : BigInt(number.toFixed())).toString(radix);
  const digits = signed.replace("-", "").padStart(precision ?? 0, "0");
  const head = signOf(signed.startsWith("-"), verb) + (flags.includes("#") ? prefix : "");
  const zeros = flags.includes("0") && !flags.includes("-") && precision === void 0;
  return aligned(head, letter === "X" ? digits.toUpperCase() : digits, verb, zeros);
}
var twoDigitExponent = (text) => text.replace(/e([+-])(\d)$/, "e$10$2");
function general(number, precision) {
  const digits = precision === void 0 ? void 0 : Math.max(1, precision);
  const rounded = digits === void 0 ? number : number.toSignificantDigits(digits, BigNumber.ROUND_HALF_EVEN);
  const plain = rounded.e >= -4 && rounded.e < (digits ?? 6);
  return plain ? rounded.toFixed() : twoDigitExponent(rounded.toExponential());
}
function formatShortest(number) {
  if (typeof number === "number" && Math.abs(number) < 1e6) return String(number);
  const big = toBig(number);
  return big.isFinite() ? general(big, void 0) : big.isNegative() ? "-Inf" : "+Inf";
}
function formatFloat(number, verb) {
  const { letter, flags, precision } = verb;
  checkStringLength(precision ?? 0);
  const big = toBig(number);
  if (!big.isFinite()) return aligned(signOf(big.isNegative(), verb) || "+", "Inf", verb, false);
  const digits = letter === "f" ? big.abs().toFixed(precision ?? 6, BigNumber.ROUND_HALF_EVEN) : "eE".includes(letter) ? twoDigitExponent(big.abs().toExponential(precision ?? 6, BigNumber.ROUND_HALF_EVEN)) : general(big.abs(), precision);
  const cased = "EG".includes(letter) ? digits.toUpperCase() : digits;
  return aligned(signOf(big.isNegative(), verb), cased, verb, flags.includes("0"));
}

// src/evaluate/functions/json.ts
var EXACT_NUMBER = "\uD800";
var MAY_ROUND = /[\d.]{16}|\d[eE][+-]?\d{3}/;
function checkNesting(depth) {
  if (depth > LIMITS.nesting) throw new LimitError(`a decoded value nests past ${LIMITS.nesting} levels`);
}
function fromJson(data2, depth) {
  if (typeof data2 === "string") return makeString(data2);
  if (typeof data2 === "number") return makeNumber(toNum(data2));
  if (typeof data2 === "boolean") return makeBool(data2);
  if (data2 === null || data2 === void 0) return makeNull();
  checkNesting(depth);
  if (Array.isArray(data2)) return makeTuple(data2.map((item) => fromJson(item, depth + 1)));
  const fields = data2;
  const entries = /* @__PURE__ */ new Map();
  for (const key of Object.keys(fields)) entries.set(normalized(key), fromJson(fields[key], depth + 1));
  const exact = entries.get(EXACT_NUMBER);
  const number = exact?.kind === "string" ? parseNum(exact.data) : void 0;
  return number === void 0 ? makeObject(entries) : makeNumber(number);
}
function wrapLongNumbers(json) {
  let quoted2 = false;
  return json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') quoted2 = !quoted2;
    return quoted2 || !MAY_ROUND.test(token) ? token : `{"${EXACT_NUMBER}":"${token}"}`;
  });
}
var decoded = textCache(DOCUMENT_CACHE_CHARACTERS);
function decode(text, context) {
  context.spend((text.length >> 2) + countOf(text, /[,[{.]/g) * 10);
  let data2;
  try {
    data2 = JSON.parse(text);
  } catch {
    return null;
  }
  return fromJson(MAY_ROUND.test(text) ? JSON.parse(wrapLongNumbers(text)) : data2, 0);
}
function decodedType([document]) {
  const first = document.kind === "unknown" ? document.data?.prefix?.trim()[0] : void 0;
  if (!first || "{[n".includes(first)) return ANY;
  if (first === '"') return STRING;
  if ("tf".includes(first)) return BOOL;
  return /[-.\d]/.test(first) ? NUMBER : refuse2("the text does not start as JSON does", 0);
}
var NEEDS_ESCAPE = /[^ !#-%'-;=?-[\]-~]/;
var HTML_ESCAPES = Array.from("<>&\u2028\u2029", (character) => {
  return [character, `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`];
});
function quoteJson(text) {
  if (!NEEDS_ESCAPE.test(text)) return `"${text}"`;
  return HTML_ESCAPES.reduce((json, [character, escape2]) => json.replaceAll(character, escape2), JSON.stringify(text));
}
function encodeJson(value) {
  if (value.kind === "string") return quoteJson(value.data);
  if (value.kind === "number") {
    return typeof value.data === "number" || value.data.isFinite() ? formatNum(value.data) : refuse2("JSON has no infinity");
  }
  let text = "";
  if (isSequence(value)) {
    for (const item of value.data) checkStringLength((text += `${text && ","}${encodeJson(item)}`).length);
    return `[${text}]`;
  }
  if (!isMapping(value)) return String(value.data ?? null);
  for (const key of sortedKeys(value)) {
    checkStringLength((text += `${text && ","}${quoteJson(key)}:${encodeJson(value.data.get(key))}`).length);
  }
  return `{${text}}`;
}
var OPENERS = {
  string: '"',
  object: "{",
  map: "{",
  tuple: "[",
  list: "[",
  set: "["
};
function jsonencode([source], context) {
  const value = source;
  if (holdsUnknown(value)) {
    const prefix = isNeverNull(value) ? OPENERS[value.kind === "unknown" ? typeOf(value).kind : value.kind] : void 0;
    return prefix ? unknownOf(STRING, { prefix }, context) : makeUnknown(STRING);
  }
  if (holdsOpaque(value)) return makeOpaque(STRING);
  const json = makeString(encodeJson(value));
  context.spend((value.size >> 1) + Math.max(0, json.size - value.size) * 16);
  return json;
}
var JSON_FUNCTIONS = {
  jsonencode: { parameters: [ANYTHING], returns: STRING, refines: true, run: jsonencode },
  jsondecode: {
    parameters: [A_STRING],
    returns: decodedType,
    nullable: true,
    cheap: true,
    run: ([text], context) => decoded(textOf2(text), () => decode(textOf2(text), context)) ?? refuse2("the text is not valid JSON", 0)
  }
};

// src/evaluate/functions/format.ts
var PIECE = /[^%]+|%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([vtbdoxXeEfgGsq])/gy;
var specifications = textCache(1e5);
function parse(specification) {
  const pieces = [];
  let [consumed, argument] = [0, 0];
  for (const [text, flags = "", width, precision, position, letter] of specification.matchAll(PIECE)) {
    consumed += text.length;
    if (!letter) pieces.push(text === "%%" ? "%" : text);
    else {
      argument = position ? Number(position) : argument + 1;
      const digits = precision === void 0 ? void 0 : Number(precision);
      pieces.push({ letter, flags, width: Number(width ?? 0), precision: digits, argument });
    }
  }
  return consumed === specification.length ? pieces : null;
}
function padded(text, { width, flags }, context) {
  if (width === 0) return text;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - countCharacters(text, context)));
  return flags.includes("-") ? text + padding : padding + text;
}
var typeFor = (letter) => "sq".includes(letter) ? STRING : letter === "t" ? BOOL : NUMBER;
function formatOne(verb, given, context) {
  const { letter, argument, precision } = verb;
  checkStringLength(verb.width);
  if (letter === "v") {
    if (holdsOpaque(given)) return void 0;
    const plain = !verb.flags.includes("#");
    if (plain && given.kind === "number") return padded(formatShortest(given.data), verb, context);
    return padded(plain && given.kind === "string" ? given.data : encodeJson(given), verb, context);
  }
  if (given.kind === "null") refuse2("only %v can format a null", argument, "null");
  const type = typeFor(letter);
  const value = convertOrRefuse(given, type, `its verb needs a ${type.kind}`, argument);
  if (value.kind === "opaque") return void 0;
  if (type === BOOL) return String(value.data);
  if (type === NUMBER) context.spend((precision ?? 0) + (typeof value.data === "number" && letter === "d" ? 0 : 30));
  if (type === NUMBER) return ("eEfgG".includes(letter) ? formatFloat : formatInteger)(numberOf(value), verb);
  const text = precision ? sliceCharacters(textOf2(value), 0, precision, context) : textOf2(value);
  return padded(letter === "q" ? quoteJson(text) : text, verb, context);
}
function render2(args, context) {
  const specification = textOf2(args[0]);
  const pieces = specifications(specification, () => parse(specification)) ?? refuse2("the format is not valid", 0);
  context.spend(pieces.length);
  let text = "";
  let opaque = false;
  let highest = 0;
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    else {
      const value = args[piece.argument] ?? refuse2("the format has more verbs than there are arguments", 0);
      const part = formatOne(piece, value, context);
      opaque ||= part === void 0;
      checkStringLength((text += part ?? "").length);
      highest = Math.max(highest, piece.argument);
    }
  }
  if (highest < args.length - 1) refuse2("there are more arguments than the format uses", highest + 1);
  return opaque ? makeOpaque(STRING) : makeString(text);
}
function format(args, context) {
  if (!args.some(holdsUnknown)) return render2(args, context);
  const specification = textOf2(args[0]);
  const prefix = safePrefix(specification.slice(0, Math.max(0, specification.indexOf("%"))));
  return prefix ? unknownOf(STRING, { prefix }, context) : makeUnknown(STRING);
}
function formatlist(args, context) {
  let count;
  let unknown = false;
  let opaque = false;
  for (const [position, value] of args.entries()) {
    const type = isUnseen(value) ? typeOf(value) : void 0;
    let length2 = isSequence(value) && !isSetOfUnknownLength(value) ? value.data.length : void 0;
    if (type?.kind === "tuple") length2 = type.elements.length;
    if (length2 !== void 0 && (count ??= length2) !== length2) refuse2("the lists differ in length", position);
    const hidesLength = type !== void 0 && ["list", "set", "tuple", "any", "opaque"].includes(type.kind);
    if (hidesLength && (value.kind === "opaque" || type.kind === "opaque")) opaque = true;
    else unknown ||= hidesLength || isSetOfUnknownLength(value);
  }
  if (unknown || opaque) return unknown ? makeUnknown(STRINGS) : makeOpaque(STRINGS);
  let size = 0;
  const cursors = args.map(() => 0);
  const rows = Array.from({ length: count ?? 1 }, () => {
    const values = [];
    const isPending = args.some((value, position) => {
      values.push(isSequence(value) ? value.data[cursors[position]++] : value);
      return holdsUnknown(values[position]);
    });
    const pending = isPending ? values.at(-1) : void 0;
    const result = pending ? unknownOf(STRING, { notNull: true }, context, pending.origin) : render2(values, context);
    context.spend(args.length + result.size);
    checkValueSize(size += result.size);
    return result;
  });
  return makeList(rows, STRING);
}
var A_FORMATTED_VALUE = {
  type: ANY,
  null: true,
  opaque: true,
  unknown: (release) => release.refinements,
  untyped: (release, value) => release.formatsUntypedNull || !release.refinements && value.kind === "null"
};
var FORMAT_FUNCTIONS = {
  format: { parameters: [A_STRING], rest: A_FORMATTED_VALUE, returns: STRING, refines: true, run: format },
  formatlist: {
    parameters: [A_STRING],
    rest: { ...A_FORMATTED_VALUE, unknown: true },
    returns: STRINGS,
    run: formatlist
  }
};

// src/evaluate/functions/mappings.ts
var A_MAPPING = { type: ANY, kinds: MAPPINGS, marks: "top" };
var sortedNames = (type) => [...type.attributes.keys()].sort();
function keys([source]) {
  if (source.kind === "object") return makeTuple(sortedKeys(source).map(makeString));
  if (source.kind === "map") return makeStrings(sortedKeys(source));
  const type = typeOf(source);
  if (type.kind === "object") return makeTuple(sortedNames(type).map(makeString));
  return type.kind === "map" ? makeUnknown(STRINGS) : makeOpaque(SOME_SEQUENCE);
}
function fallbackOf(args) {
  if (args.length > 3) refuse2(`it takes 2 to 3 arguments, not ${args.length}`, 3, "arity");
  const [source, , fallback] = args;
  if (!fallback || source.type?.kind !== "map") return fallback;
  return convertOrRefuse(
    fallback,
    source.type.element,
    "the default must convert to the type of the map's elements",
    2
  );
}
function lookup(args) {
  const [source, key] = args;
  const fallback = fallbackOf(args);
  if (!isMapping(source) || key.kind !== "string") {
    const type = lookupType(source, key, fallback);
    if (source.kind === "unknown" || key.kind === "unknown") return makeUnknown(type);
    return withMarks(makeOpaque(type), ourMarks(source.deep | (fallback?.deep ?? 0)));
  }
  const found = source.data.get(key.data);
  if (found) return found;
  if (source.marks & SNAPSHOT && source.kind === "object") return makeOpaque();
  return fallback ?? refuse2("the key is missing, and there is no default", 0);
}
function lookupType(source, key, fallback) {
  const type = typeOf(source);
  if (type.kind === "map") return type.element;
  const others = fallback ? [typeOf(fallback)] : [];
  if (type.kind !== "object") {
    const hint = type.kind === "opaque" && key.kind === "string" ? type.hints?.get(key.data) : void 0;
    return hint ? sharedType([hint, ...others]) : OPAQUE;
  }
  if (key.kind === "unknown") return ANY;
  const found = key.kind === "string" ? type.attributes.get(key.data) : void 0;
  if (found || source.marks & SNAPSHOT) return found ?? OPAQUE;
  if (key.kind === "opaque") return sharedType([...type.attributes.values(), ...others]);
  return others[0] ?? refuse2("the attribute is missing, and there is no default", 0);
}
function checkMerged(args) {
  let untyped = false;
  for (const [position, value] of args.entries()) {
    const kind = kindOf2(value);
    if (kind === "any" || kind === "opaque") untyped = true;
    else if (kind !== "map" && kind !== "object") {
      const harmless = value.kind === "null" || isUnseen(value) || isSequence(value) && value.data.length === 0;
      if (untyped && (harmless || args.some((other) => other.kind === "unknown"))) continue;
      throw new Refusal2(wrongKind(MAPPINGS, kind, position));
    }
  }
  return untyped;
}
function allAlike(args) {
  return args.every((value) => sameType(typeOf(value), typeOf(args[0])));
}
function merge(args, { release }) {
  const untyped = checkMerged(args);
  const entries = /* @__PURE__ */ new Map();
  let marks = 0;
  for (const value of args) {
    marks |= value.kind === "null" ? ourMarks(value.marks) : value.marks;
    if (isMapping(value)) for (const [key, entry] of value.data) entries.set(key, entry);
  }
  const first = args[0]?.type;
  if (!untyped && first?.kind === "map" && allAlike(args)) return withMarks(makeMap(entries, first.element), marks);
  if (args.every((value) => value.type?.kind === "map" && maybeSameType(value.type, first)) && args.some((value) => value.type?.hasOpaque)) {
    return withMarks(makeMap(entries, OPAQUE), marks);
  }
  if (first?.kind === "object" && first.attributes.size > 0 && !release.mergeAcceptsTypedNull) {
    if (args.every((value) => value.kind === "null") && allAlike(args)) refuse2("every object is null", 0, "null");
  }
  return withMarks(makeObject(entries), marks);
}
function mergedType(args) {
  const untyped = checkMerged(args);
  const opaque = args.some((value) => value.kind === "opaque");
  const first = typeOf(args[0]);
  if (!untyped && allAlike(args) && !(opaque && first.kind === "object") && !first.hasOpaque) return first;
  if (!opaque && (untyped || args.some((value) => value.kind === "unknown" && kindOf2(value) === "map"))) return ANY;
  const attributes = /* @__PURE__ */ new Map();
  let open = false;
  for (const value of args) {
    const type = typeOf(value);
    if (value.kind === "null") continue;
    if (value.kind === "map") for (const key of value.data.keys()) attributes.set(key, memberTypes(type)[0]);
    else if (type.kind !== "object") {
      attributes.clear();
      open = true;
    } else {
      for (const [name, attribute] of type.attributes) {
        const earlier = value.kind === "opaque" ? attributes.get(name) ?? (open ? OPAQUE : void 0) : void 0;
        attributes.set(name, earlier ? sharedType([earlier, attribute]) : attribute);
      }
    }
  }
  if (!opaque) return objectOf(attributes);
  return { ...OPAQUE, hints: mapEntries(attributes, (attribute) => sharedType([attribute])), isOpen: open };
}
function zipKeys(names, count) {
  if (names.length !== count) refuse2("the numbers of keys and values differ");
  return names.map((name) => name.kind === "null" ? refuse2("a key is null", 0, "null") : textOf2(name));
}
function zippedType([names, values]) {
  const type = typeOf(values);
  if (type.kind === "list") return mapOf(type.element);
  if (!isWhollyKnown(names)) return holdsUnknown(names) ? ANY : OPAQUE;
  const types = memberTypes(type);
  return objectOf(new Map(zipKeys(itemsOf(names), types.length).map((name, index2) => [name, types[index2]])));
}
function zipmap(args) {
  const [names, values] = args;
  if (holdsUnknown(names)) return makeUnknown(zippedType(args));
  const marks = itemsOf(names).reduce((all, name) => all | name.marks, 0);
  if (holdsOpaque(names)) {
    return withMarks(makeOpaque(zippedType(args)), marks | ourMarks(values.deep));
  }
  const items = itemsOf(values);
  const entries = new Map(zipKeys(itemsOf(names), items.length).map((name, index2) => [name, items[index2]]));
  const zipped = values.kind === "list" ? makeMap(entries, memberTypes(typeOf(values))[0]) : makeObject(entries);
  return withMarks(zipped, marks);
}
function transpose([source]) {
  const groups = /* @__PURE__ */ new Map();
  for (const key of sortedKeys(source)) {
    const list2 = entriesOf(source).get(key);
    if (list2.kind === "null") refuse2("a list is null", 0, "null");
    for (const item of itemsOf(list2)) {
      if (item.kind === "null") refuse2("a string is null", 0, "null");
      const group = groups.get(textOf2(item));
      if (group) group.push(key);
      else groups.set(textOf2(item), [key]);
    }
  }
  return makeMap(mapEntries(groups, makeStrings), STRINGS);
}
var MAPPING_FUNCTIONS = {
  keys: { parameters: [{ ...A_MAPPING, unknown: true }], returns: () => STRINGS, ordered: true, run: keys },
  values: {
    parameters: [A_MAPPING],
    ordered: true,
    returns([source]) {
      const type = typeOf(source);
      if (type.kind !== "object") return listOf(memberTypes(type)[0]);
      return tupleOf(sortedNames(type).map((name) => type.attributes.get(name)));
    },
    run([source]) {
      const items = sortedKeys(source).map((key) => entriesOf(source).get(key));
      return source.kind === "map" ? makeList(items, memberTypes(typeOf(source))[0]) : makeTuple(items);
    }
  },
  lookup: {
    parameters: [
      { ...A_MAPPING, unknown: (release) => release.lookupAndToKeepUnknownMarks, opaque: true },
      { type: STRING, unknown: (release) => release.lookupAndToKeepUnknownMarks, opaque: true, marks: "top" }
    ],
    rest: { ...ANYTHING, marks: "own" },
    returns: (args) => lookupType(args[0], args[1], fallbackOf(args)),
    nullable: true,
    cheap: true,
    run: lookup
  },
  merge: {
    parameters: [],
    rest: { type: ANY, null: true, untyped: true, marks: "own" },
    returns: mergedType,
    run: merge
  },
  zipmap: {
    parameters: [
      { type: STRINGS, marks: "top" },
      { type: ANY, kinds: ORDERED, marks: "top" }
    ],
    returns: zippedType,
    run: zipmap
  },
  transpose: { parameters: [{ type: mapOf(STRINGS), whole: true }], returns: mapOf(STRINGS), run: transpose }
};

// src/evaluate/functions/network.ts
var COST = [10, 20];
var MOST_NEW_BITS = 32;
var sizeOf = (bits, prefix) => 1n << BigInt(bits - prefix);
function bytesOf(address) {
  if (/^\d+\.\d+\.\d+\.\d+$/.test(address)) return address.split(".").map(Number);
  const { IPv6 } = ipaddr();
  return /^[\da-f:.]{2,60}$/i.test(address) && IPv6.isValid(address) ? IPv6.parse(address).toByteArray() : void 0;
}
function parseNetwork(text, argument, bareAddress = false) {
  const [, address = "", length2] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const bytes = length2 !== void 0 || bareAddress ? bytesOf(address) : void 0;
  const bits = bytes?.length === 4 ? 32 : 128;
  const prefix = Number(length2 ?? bits);
  if (!bytes || bytes.some((byte) => byte > 255) || prefix > bits) refuse2("the text is no valid CIDR prefix", argument);
  const number = bytes.reduce((all, byte) => all << 8n | BigInt(byte), 0n);
  return { first: number - number % sizeOf(bits, prefix), prefix, bits };
}
function printAddress(address, bits) {
  const bytes = Array.from(
    { length: bits / 8 },
    (_, index2) => Number(address >> BigInt(bits - 8 - index2 * 8) & 255n)
  );
  if (bits === 32 || address >> 32n === 0xffffn) return bytes.slice(-4).join(".");
  return new (ipaddr()).IPv6(bytes).toRFC5952String();
}
function cidrhost(args) {
  const host = bigIntegerAt(args, 1);
  const { first, prefix, bits } = parseNetwork(textOf2(args[0]), 0);
  const size = sizeOf(bits, prefix);
  if (host >= size || host < -size) refuse2("the prefix has no host of that number", 1);
  return makeString(printAddress(first + (host < 0 ? size + host : host), bits));
}
function cidrsubnet(args) {
  const [newBits, number] = [integerAt(args, 1), bigIntegerAt(args, 2)];
  const { first, prefix, bits } = parseNetwork(textOf2(args[0]), 0);
  const length2 = prefix + newBits;
  if (length2 > bits || length2 < 0) refuse2("the address has no room for so many more bits", 1);
  if (newBits >= 0 && number >= 1n << BigInt(newBits)) refuse2("the new bits have no room for that subnet number", 2);
  if (number < 0 || newBits < 0) return makeOpaque(STRING);
  return makeString(`${printAddress(first + number * sizeOf(bits, length2), bits)}/${length2}`);
}
function cidrsubnets(args) {
  const { first, prefix, bits } = parseNetwork(textOf2(args[0]), 0);
  const subnets = [];
  let free = first;
  for (let position = 1; position < args.length; position++) {
    const newBits = integerAt(args, position);
    if (newBits < 1 || newBits > MOST_NEW_BITS) refuse2(`it adds from 1 to ${MOST_NEW_BITS} bits`, position);
    if (prefix + newBits > bits) refuse2("the address has no room for so many more bits", position);
    const size = sizeOf(bits, prefix + newBits);
    const start = (free + size - 1n) / size * size;
    free = start + size;
    if (free > first + sizeOf(bits, prefix)) refuse2("the prefix has no room left for this subnet", position);
    subnets.push(`${printAddress(start, bits)}/${prefix + newBits}`);
  }
  return makeStrings(subnets);
}
function cidrcontains(args) {
  const [outer, inner] = [parseNetwork(textOf2(args[0]), 0), parseNetwork(textOf2(args[1]), 1, true)];
  if (outer.bits !== inner.bits) refuse2("the addresses are of different families", 1);
  const offset = inner.first - outer.first;
  return makeBool(inner.prefix >= outer.prefix && offset >= 0 && offset < sizeOf(outer.bits, outer.prefix));
}
var NETWORK_FUNCTIONS = {
  cidrhost: { parameters: [A_STRING, A_NUMBER], returns: STRING, cost: COST, run: cidrhost },
  cidrnetmask: ofStrings((text) => {
    const { prefix, bits } = parseNetwork(text, 0);
    if (bits !== 32) refuse2("only an IPv4 prefix has a netmask", 0);
    return printAddress(sizeOf(bits, 0) - sizeOf(bits, prefix), bits);
  }),
  cidrsubnet: { parameters: [A_STRING, A_NUMBER, A_NUMBER], returns: STRING, cost: COST, run: cidrsubnet },
  cidrsubnets: { parameters: [A_STRING], rest: A_NUMBER, returns: STRINGS, cost: COST, run: cidrsubnets },
  cidrcontains: { parameters: [A_STRING, A_STRING], returns: BOOL, nullable: true, cost: COST, run: cidrcontains }
};

// src/evaluate/functions/numbers.ts
var DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
var NOT_A_NUMBER = "the result is not a number";
function unary(method) {
  return {
    parameters: [A_NUMBER],
    returns: NUMBER,
    run([value]) {
      const number = numberOf(value);
      return makeNumber(typeof number === "number" ? Math[method](number) : number[method]());
    }
  };
}
function inexact2(compute) {
  return {
    parameters: [A_NUMBER, A_NUMBER],
    returns: NUMBER,
    run([a, b]) {
      const result = compute(toFloat(numberOf(a)), toFloat(numberOf(b)));
      return Number.isNaN(result) ? refuse2(NOT_A_NUMBER) : makeNumber(toNum(result));
    }
  };
}
function extreme(direction) {
  return {
    parameters: [],
    rest: A_NUMBER,
    arity: [1, Infinity],
    returns: NUMBER,
    run: (args) => args.reduce((best, next) => compareNums(numberOf(next), numberOf(best)) === direction ? next : best)
  };
}
function parseint(args) {
  const base = integerAt(args, 1);
  if (base < 2 || base > DIGITS.length) refuse2(`the base must be from 2 to ${DIGITS.length}`, 1);
  const text = textOf2(args[0]);
  if (text.length > LIMITS.numberDigits) throw new LimitError(`a number grows past ${LIMITS.numberDigits} digits`);
  const unsigned = text.replace(/^[+-]/, "");
  const digits = Array.from(base <= 36 ? unsigned.toLowerCase() : unsigned, (digit) => DIGITS.indexOf(digit));
  if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
    refuse2("the text is no whole number in that base", 0);
  }
  const number = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return makeNumber(new BigNumber(`${text.startsWith("-") ? -number : number}`));
}
function sum2([list2]) {
  if (itemsOf(list2).length === 0) refuse2("the list is empty", 0);
  if (holdsUnknown(list2)) return makeUnknown(NUMBER);
  const terms = itemsOf(list2).map(
    (item) => item.kind === "null" ? refuse2("an element is null", 0, "null") : convertOrRefuse(item, NUMBER, "an element is not a number", 0)
  );
  if (holdsOpaque(list2)) return makeOpaque(NUMBER);
  return makeNumber(
    terms.reduce((total, term) => calculate("+", total, numberOf(term)) ?? refuse2(NOT_A_NUMBER), 0)
  );
}
var NUMBER_FUNCTIONS = {
  abs: { ...unary("abs"), parameters: [{ ...A_NUMBER, marks: "top" }] },
  ceil: unary("ceil"),
  floor: unary("floor"),
  log: inexact2((number, base) => Math.log(number) / Math.log(base)),
  pow: inexact2((number, power) => number === 1 ? 1 : number ** power),
  max: extreme(1),
  min: extreme(-1),
  signum: { parameters: [A_NUMBER], returns: NUMBER, run: (args) => makeNumber(Math.sign(integerAt(args, 0))) },
  parseint: {
    parameters: [{ type: ANY, kinds: ["string"] }, A_NUMBER],
    returns: NUMBER,
    cost: [10, 600],
    run: parseint
  },
  sum: { parameters: [{ type: ANY, kinds: SEQUENCES, checkedLate: true }], returns: NUMBER, cost: [0, 10], run: sum2 }
};

// src/evaluate/functions/patterns.ts
function patternOf([source], context) {
  const pattern = compilePattern(textOf2(source), 0, context);
  if (pattern.names.includes(void 0) && pattern.names.some(Boolean)) {
    refuse2("the pattern has both named and unnamed groups", 0);
  }
  return pattern;
}
function matchType(args, context) {
  if (args[0].kind !== "string") return ANY;
  const { names } = patternOf(args, context);
  if (names.length === 0) return STRING;
  return names[0] ? objectOf(new Map(names.map((name) => [name, STRING]))) : tupleOf(names.map(() => STRING));
}
function matchValue({ names }, { groups }) {
  const values = groups.map((group) => group === void 0 ? makeNull(STRING) : makeString(group));
  if (names.length === 0) return values[0];
  return names[0] ? makeObject(new Map(names.map((name, index2) => [name, values[index2 + 1]]))) : makeTuple(values.slice(1));
}
function replaceMatches(text, source, replacement, context) {
  const pattern = compilePattern(source, 1, context);
  const parts = replacement.split(/\$(\$|\{[\p{L}\p{Nd}_]+\}|[\p{L}\p{Nd}_]+)/u);
  const groupOf = (reference, { groups }) => {
    if (reference === "$") return reference;
    const name = reference.replace(/[{}]/g, "");
    if (/^(0|[1-9]\d*)$/.test(name)) return groups[Number(name)];
    return pattern.names.includes(name) ? groups[pattern.names.indexOf(name) + 1] : void 0;
  };
  let result = "";
  let copied = 0;
  for (const match of matchesOf(pattern, text, context)) {
    context.spend(parts.length);
    result += text.slice(copied, match.start);
    for (const [index2, part] of parts.entries()) {
      result += index2 % 2 === 0 ? part : groupOf(part, match) ?? "";
      checkStringLength(result.length);
    }
    copied = match.end;
  }
  return result + text.slice(copied);
}
var PATTERN_FUNCTIONS = {
  regex: {
    parameters: [A_STRING, A_STRING],
    returns: matchType,
    run(args, context) {
      const pattern = patternOf(args, context);
      const match = matchesOf(pattern, textOf2(args[1]), context).next().value;
      return match ? matchValue(pattern, match) : refuse2("the pattern matches no part of the string");
    }
  },
  regexall: {
    parameters: [A_STRING, A_STRING],
    returns: (args, context) => listOf(matchType(args, context)),
    run(args, context) {
      const pattern = patternOf(args, context);
      const items = [];
      for (const match of matchesOf(pattern, textOf2(args[1]), context)) {
        checkValueSize(items.push(matchValue(pattern, match)) * match.groups.length);
      }
      return makeList(items, matchType(args, context));
    }
  }
};

// src/values/equality.ts
function equals(a, b) {
  if (a.kind === "opaque" || b.kind === "opaque") return "opaque";
  if (a.kind === "unknown") return b.kind === "unknown" ? "unknown" : equalsUnknown(b, a);
  if (b.kind === "unknown") return equalsUnknown(a, b);
  if (a.kind === "null" || b.kind === "null") return a.kind === b.kind;
  if (a.kind !== b.kind) return false;
  if (a.kind === "number") return compareNums(a.data, b.data) === 0;
  if (!isSequence(a) && !isMapping(a)) return a.data === b.data;
  const left = typeOf(a);
  const right = typeOf(b);
  if (left.hasOpaque || right.hasOpaque) return "opaque";
  if (holdsUntyped(a) || holdsUntyped(b)) return conforms(left, right) || conforms(right, left) ? "unknown" : false;
  if (!sameType(left, right)) return false;
  return isSequence(a) ? sequencesEqual(a, b) : mappingsEqual(a, b);
}
function membersEqual(a, b) {
  if (a.kind !== b.kind) return equals(a, b);
  if (isSequence(a)) return sequencesEqual(a, b);
  return isMapping(a) ? mappingsEqual(a, b) : equals(a, b);
}
function equalsUnrefined(a, b) {
  const verdict = equals(a, b);
  const unknown = [a, b].find((value) => value.kind === "unknown");
  if (verdict !== false || !unknown) return verdict;
  return typeOf(unknown).hasAny || sameType(typeOf(a), typeOf(b)) ? "unknown" : false;
}
function holdsUntyped(value) {
  if (!holdsUnknown(value) || !typeOf(value).hasAny) return false;
  return value.kind === "unknown" || membersOf(value).some(holdsUntyped);
}
function equalsUnknown(known2, unknown) {
  const undecided2 = isPartlyOpaque(unknown) ? "opaque" : "unknown";
  if (known2.kind === "null") return isNeverNull(unknown) ? false : undecided2;
  const knownType = typeOf(known2);
  const type = typeOf(unknown);
  if (type.hasOpaque || knownType.hasOpaque) return "opaque";
  if (!conforms(knownType, type)) return false;
  const prefix = unknown.data?.prefix;
  if (known2.kind === "string" && prefix && !known2.data.startsWith(prefix)) return false;
  if (type.kind === "number" || isCollection(type)) {
    const actual = boundsOf(known2);
    const allowed = boundsOf(unknown);
    if (actual.max < allowed.min || actual.min > allowed.max) return false;
  }
  return undecided2;
}
function sequencesEqual(a, b) {
  if (a.kind === "set") {
    if ([...a.data, ...b.data].some((member) => member.kind === "unknown")) return "unknown";
    if (holdsOpaque(a) || holdsOpaque(b)) return "opaque";
    return holdsUnknown(a) || holdsUnknown(b) ? "opaque" : identityOf(a) === identityOf(b);
  }
  if (a.data.length !== b.data.length) return false;
  for (const [index2, item] of a.data.entries()) {
    const verdict = membersEqual(item, b.data[index2]);
    if (verdict !== true) return verdict;
  }
  return true;
}
function mappingsEqual(a, b) {
  if (a.data.size !== b.data.size) return false;
  const verdicts = /* @__PURE__ */ new Set();
  for (const [key, entry] of a.data) {
    const other = b.data.get(key);
    verdicts.add(other ? membersEqual(entry, other) : false);
  }
  verdicts.delete(true);
  return verdicts.size > 1 ? "opaque" : [...verdicts][0] ?? true;
}

// src/evaluate/functions/selection.ts
var A_LIST = { type: listOf(ANY) };
var A_CANDIDATE = { ...ANYTHING, marks: "hoisted" };
var undecided = (verdict, type) => verdict === "unknown" ? makeUnknown(type) : makeOpaque(type);
function oneOf2(candidates, type) {
  const deep = candidates.reduce((all, candidate) => all | candidate.deep, 0);
  return withMarks(makeOpaque(type), ourMarks(deep));
}
function length([source], context) {
  const value = source;
  if (isMapping(value)) return makeNumber(value.data.size);
  if (isSequence(value)) {
    const max2 = value.data.length;
    return isSetOfUnknownLength(value) ? unknownOf(NUMBER, { notNull: true, min: 1, max: max2 }, context) : makeNumber(max2);
  }
  if (value.kind === "string") return makeNumber(countCharacters(value.data, context));
  const type = typeOf(value);
  if (type.kind === "tuple" || type.kind === "object") return makeNumber(memberTypes(type).length);
  if (type.kind === "opaque") return makeOpaque(NUMBER);
  const isPartlyOpaque2 = value.kind === "unknown" && value.data?.isPartlyOpaque;
  if (type.kind === "any") return makeUnknown(NUMBER);
  if (value.kind === "unknown" && type === STRING) {
    return unknownOf(
      NUMBER,
      { notNull: true, isPartlyOpaque: isPartlyOpaque2, min: countCharacters(value.data?.prefix ?? "", context) },
      context
    );
  }
  return isPartlyOpaque2 ? makeOpaque(NUMBER) : unknownOf(NUMBER, { notNull: true, ...boundsOf(value) }, context);
}
function elementPosition(args, count, { release }) {
  const index2 = integerAt(args, 1);
  const wraps = kindOf2(args[0]) === "tuple" ? release.negativeElementIndexOnTuples : release.negativeElementIndex;
  if (index2 < 0 && !wraps) refuse2(`${release.name} takes no negative index`, 1);
  if (count === 0) refuse2("the list is empty", 0);
  const rest = Number.isSafeInteger(index2) ? index2 % count : Number(bigIntegerAt(args, 1) % BigInt(count));
  return (rest + count) % count;
}
function elementType(args, context) {
  const [source, index2] = args;
  const types = memberTypes(typeOf(source));
  if (kindOf2(source) === "list") {
    if (index2.kind === "number" && compareNums(index2.data, 0) < 0) elementPosition(args, 1, context);
    return types[0];
  }
  if (isUnseen(index2)) return index2.kind === "opaque" ? sharedType(types) : ANY;
  return types[elementPosition(args, types.length, context)];
}
function contains([list2, wanted]) {
  let verdict = false;
  for (const item of itemsOf(list2)) {
    const match = item.kind === "string" && wanted.kind === "string" ? item.data === wanted.data : equals(wanted, item);
    if (match === true) return makeBool(true);
    if (match !== false && verdict !== "opaque") verdict = match;
  }
  return verdict === false ? makeBool(false) : undecided(verdict, BOOL);
}
function index([list2, wanted]) {
  for (const [position, item] of itemsOf(list2).entries()) {
    const match = equals(item, wanted);
    if (match !== false) return match === true ? makeNumber(position) : undecided(match, NUMBER);
  }
  return refuse2("the list does not hold the value", 1);
}
function coalesce(args) {
  const type = unify(args.map(typeOf)) ?? refuse2("the arguments have no common type", void 0, "type");
  for (const given of args) {
    const value = convert(given, type);
    if (isMismatch(value) || value.kind === "null") continue;
    if (value.kind === "unknown") return makeUnknown(type);
    if (value.kind === "opaque") return oneOf2(args, type);
    if (value.data !== "" || type === ANY) return value;
  }
  return refuse2("every argument is null or an empty string", void 0, "null");
}
function coalescelist(args) {
  for (const [position, value] of args.entries()) {
    if (value.kind === "unknown") break;
    const kind = kindOf2(value);
    if (kind !== "list" && kind !== "tuple" && kind !== "opaque") throw new Refusal2(wrongKind(ORDERED, kind, position));
  }
  for (const [position, value] of args.entries()) {
    if (value.kind === "unknown") return makeUnknown();
    if (value.kind === "opaque") return oneOf2(args, sharedType(args.slice(position).map(typeOf)));
    if (isSequence(value) && value.data.length > 0) return value;
  }
  return refuse2("every list is null or empty");
}
var TOO_MANY = "there is more than one element";
function onlyType([source]) {
  const types = memberTypes(typeOf(source));
  return types.length > 1 ? refuse2(TOO_MANY, 0) : types[0] ?? ANY;
}
function one(args) {
  if (isSetOfUnknownLength(args[0])) return makeUnknown(onlyType(args));
  const items = itemsOf(args[0]);
  return items.length > 1 ? refuse2(TOO_MANY, 0) : items[0] ?? makeNull(onlyType(args));
}
function alltrue([list2]) {
  let opaque = false;
  for (const item of itemsOf(list2)) {
    if (item.kind === "opaque") opaque = true;
    else if (item.kind === "unknown") return undecided(opaque ? "opaque" : "unknown", BOOL);
    else if (item.data !== true) return makeBool(false);
  }
  return opaque ? makeOpaque(BOOL) : makeBool(true);
}
function anytrue([list2]) {
  if (itemsOf(list2).some((item) => item.data === true)) return makeBool(true);
  return holdsOpaque(list2) ? makeOpaque(BOOL) : holdsUnknown(list2) ? makeUnknown(BOOL) : makeBool(false);
}
var KEYS_DIFFER = "the keys and the search set have no common type";
var keyType = (args) => unify(args.slice(1).map(typeOf)) ?? refuse2(KEYS_DIFFER, 2, "type");
function matchkeys(args, context) {
  const values = args[0];
  const type = keyType(args);
  const [keys2, wanted] = [1, 2].map((at) => convertOrRefuse(args[at], type, KEYS_DIFFER, at));
  if (itemsOf(values).length !== itemsOf(keys2).length) refuse2("the numbers of keys and values differ");
  const element = memberTypes(typeOf(values))[0] ?? OPAQUE;
  if (itemsOf(wanted).length === 0) return makeList([], element);
  if (holdsUnknown(values)) return makeUnknown(typeOf(values));
  if ([keys2, wanted].some((list2) => holdsUnknown(list2) || holdsOpaque(list2))) return makeOpaque(typeOf(values));
  context.spend(Math.floor(keys2.size * wanted.size / 8));
  const matches = (position) => itemsOf(wanted).some((key) => equals(itemsOf(keys2)[position], key) === true);
  return makeList(
    itemsOf(values).filter((_, position) => matches(position)),
    element
  );
}
var SELECTION_FUNCTIONS = {
  length: {
    parameters: [
      { type: ANY, kinds: ["string", ...SEQUENCES, ...MAPPINGS], unknown: true, untyped: true, marks: "top" }
    ],
    returns: NUMBER,
    cheap: true,
    run: length
  },
  element: {
    parameters: [{ type: ANY, kinds: ORDERED, marks: "top" }, A_NUMBER],
    returns: elementType,
    nullable: true,
    cheap: true,
    run: (args, context) => itemsOf(args[0])[elementPosition(args, itemsOf(args[0]).length, context)]
  },
  contains: {
    parameters: [
      { type: ANY, kinds: SEQUENCES, checkedLate: true },
      { type: ANY, null: (release) => release.containsAcceptsNull, opaque: true }
    ],
    returns: BOOL,
    run: contains
  },
  index: { parameters: [{ type: ANY, kinds: ORDERED, checkedLate: true }, { type: ANY }], returns: NUMBER, run: index },
  coalesce: { parameters: [], rest: A_CANDIDATE, arity: [1, Infinity], returns: ANY, run: coalesce },
  coalescelist: {
    parameters: [],
    rest: A_CANDIDATE,
    arity: [1, Infinity],
    returns: ANY,
    cheap: true,
    run: coalescelist
  },
  one: { parameters: [{ type: ANY, kinds: SEQUENCES, marks: "hoisted" }], returns: onlyType, nullable: true, run: one },
  alltrue: { parameters: [BOOLS], returns: BOOL, run: alltrue },
  anytrue: { parameters: [BOOLS], returns: BOOL, run: anytrue },
  matchkeys: {
    parameters: [A_LIST, A_LIST, A_LIST],
    returns(args) {
      keyType(args);
      return typeOf(args[0]);
    },
    run: matchkeys
  }
};

// src/evaluate/functions/sequences.ts
var LONGEST_RANGE = 1024;
var MIXED = "the lists have no common type";
var elementOf = (collection) => collection.type.element;
var like = (source, items) => source.kind === "tuple" ? makeTuple(items) : makeList(items, elementOf(source));
function sharedListType(args) {
  return args.every((value) => kindOf2(value) === "list") ? unify(args.map(typeOf)) : void 0;
}
function concatenatedType(args) {
  const list2 = sharedListType(args);
  if (list2) return list2;
  const parts = [];
  for (const [position, value] of args.entries()) {
    const type = typeOf(value);
    if (type.kind === "tuple") parts.push(type.elements);
    else if (value.kind === "list") parts.push(value.data.map(() => elementOf(value)));
    else if (value.kind === "unknown" && (type.kind === "list" || type.kind === "opaque")) return ANY;
    else if (type.kind !== "list" && type.kind !== "opaque") throw new Refusal2(wrongKind(ORDERED, type.kind, position));
  }
  return parts.length < args.length ? OPAQUE : tupleOf(parts.flat());
}
function concat(args) {
  checkValueSize(args.reduce((size, value) => size + value.size - 1, 0));
  const shared = sharedListType(args);
  const list2 = shared?.hasOpaque && args.some((value) => isMismatch(convert(value, shared))) ? void 0 : shared;
  const items = [];
  for (const [position, value] of args.entries()) {
    if (value.kind !== "list" && value.kind !== "tuple") throw new Refusal2(wrongKind(ORDERED, kindOf2(value), position));
    const part = list2 ? convertOrRefuse(value, list2, MIXED, position) : value;
    for (const item of itemsOf(part)) items.push(item);
  }
  if (!list2) return makeTuple(items);
  if (!list2.hasAny || list2.hasOpaque || items.length === 0) return makeList(items, list2.element);
  const types = items.map(typeOf).filter((type) => type !== ANY);
  if (types.some((type) => !sameType(type, types[0]))) refuse2(MIXED, void 0, "type");
  const element = types[0] ?? ANY;
  return makeList(
    items.map((item) => convertOrRefuse(item, element, MIXED)),
    element
  );
}
function flatten([source], context) {
  const leaves = [];
  let marks = 0;
  let unknown = false;
  let opaque = false;
  const visit2 = (items) => {
    for (const item of items) {
      if (isSequence(item)) {
        marks |= item.marks;
        if (isSetOfUnknownLength(item)) unknown = true;
        else visit2(item.data);
        continue;
      }
      const kind = isUnseen(item) ? kindOf2(item) : void 0;
      if (kind === "opaque") opaque = true;
      else if (kind === "list" || kind === "set" || kind === "tuple") {
        marks |= item.kind === "unknown" ? item.marks : 0;
        unknown ||= item.kind === "unknown";
        opaque ||= item.kind === "opaque";
      } else if (kind === "any" && context.release.flattenWaitsForUntyped && !(item.marks & ENGINE_MARKS))
        unknown = true;
      else leaves.push(item);
    }
    context.spend(1);
  };
  if (isSequence(source)) visit2([source]);
  else if (isMapping(source) && holdsUnknown(source)) visit2(sortedKeys(source).map((key) => source.data.get(key)));
  else throw new Refusal2(wrongKind(SEQUENCES, kindOf2(source), 0));
  if (!unknown && !opaque) return withMarks(makeTuple(leaves), marks);
  return withMarks(unknown ? makeUnknown() : makeOpaque(SOME_SEQUENCE), marks | ourMarks(source.deep));
}
function flattenedType([source]) {
  const kind = kindOf2(source);
  if (source.kind === "opaque" && kind !== "opaque" && kind !== "list" && kind !== "set") {
    throw new Refusal2(wrongKind(SEQUENCES, kind, 0));
  }
  return ANY;
}
function sliceBounds(args) {
  const source = args[0];
  const { min: min2, max: max2 } = boundsOf(source);
  const length2 = kindOf2(source) === "tuple" ? memberTypes(typeOf(source)).length : min2 === max2 ? max2 : Infinity;
  const [start, end] = [1, 2].map((position) => {
    if (isUnseen(args[position])) return void 0;
    const bound = integerAt(args, position);
    if (bound < 0) refuse2("an index is negative", position);
    return bound > length2 ? refuse2("an index is past the end of the list", position) : bound;
  });
  if (start !== void 0 && end !== void 0 && start > end) refuse2("the start is past the end", 1);
  return [start, end];
}
function chunklist(args) {
  const list2 = args[0];
  const size = integerAt(args, 1);
  if (size < 0) refuse2("the size is negative", 1);
  const items = itemsOf(list2);
  const chunks = [];
  const step = size || items.length;
  for (let start = 0; start < items.length; start += step) chunks.push(like(list2, items.slice(start, start + step)));
  return makeList(chunks, typeOf(list2));
}
function range(args, context) {
  if (args.length < 1 || args.length > 3) refuse2(`it takes 1 to 3 arguments, not ${args.length}`, void 0, "arity");
  const numbers = args.map(numberOf);
  const [start, end] = numbers.length === 1 ? [0, numbers[0]] : [numbers[0], numbers[1]];
  const step = numbers[2] ?? (compareNums(end, start) < 0 ? -1 : 1);
  const direction = compareNums(step, 0) < 0 ? -1 : 1;
  if (compareNums(end, start) === -direction) refuse2("the step leads away from the end", 1);
  const items = [];
  for (let next = start; compareNums(end, next) === direction; next = calculate("+", next, step) ?? end) {
    if (items.length === LONGEST_RANGE) refuse2(`it would give more than ${LONGEST_RANGE} numbers`);
    items.push(makeNumber(next));
  }
  context.spend(items.length * (numbers.every((number) => typeof number === "number") ? 3 : 40));
  return makeList(items, NUMBER);
}
function distinct([list2]) {
  const seen = /* @__PURE__ */ new Set();
  return like(
    list2,
    itemsOf(list2).filter((item) => seen.size < seen.add(identityOf(item)).size)
  );
}
function sort2([list2], context) {
  if (holdsUnknown(list2)) {
    const { min: min2, max: max2 } = boundsOf(list2);
    const length2 = { notNull: true, min: min2, max: max2 };
    return unknownOf(STRINGS, length2, context, itemsOrSelf(list2).find(holdsUnknown)?.origin ?? list2.origin);
  }
  const items = itemsOf(list2);
  if (holdsOpaque(list2)) {
    return like(
      list2,
      items.map(() => makeOpaque(STRING))
    );
  }
  if (items.some((item) => item.kind === "null")) refuse2("an element is null", 0, "null");
  return like(
    list2,
    items.toSorted((a, b) => Number(textOf2(a) > textOf2(b)) - Number(textOf2(a) < textOf2(b)))
  );
}
var itemsOrSelf = (value) => isSequence(value) ? value.data : [value];
var SEQUENCE_FUNCTIONS = {
  concat: {
    parameters: [],
    rest: { type: ANY, marks: "top" },
    arity: [1, Infinity],
    returns: concatenatedType,
    ordered: true,
    run: concat
  },
  flatten: { parameters: [{ type: ANY, marks: "top" }], returns: flattenedType, ordered: true, run: flatten },
  slice: {
    parameters: [{ type: ANY, kinds: ORDERED, marks: "top" }, A_NUMBER, A_NUMBER],
    ordered: true,
    returns(args) {
      const type = typeOf(args[0]);
      const [start, end] = sliceBounds(args);
      if (type.kind === "list") return type;
      return start === void 0 || end === void 0 ? ANY : tupleOf(memberTypes(type).slice(start, end));
    },
    run(args) {
      const [start, end] = sliceBounds(args);
      return like(args[0], itemsOf(args[0]).slice(start, end));
    }
  },
  reverse: {
    parameters: [{ type: ANY, kinds: SEQUENCES, marks: "top" }],
    ordered: true,
    returns([source]) {
      const type = typeOf(source);
      return type.kind === "tuple" ? tupleOf(type.elements.toReversed()) : listOf(elementOf(source));
    },
    run: ([source]) => like(source, itemsOf(source).toReversed())
  },
  chunklist: {
    parameters: [
      { type: listOf(ANY), marks: "top" },
      { type: NUMBER, marks: "top" }
    ],
    returns: ([list2]) => listOf(typeOf(list2)),
    run: chunklist
  },
  range: { parameters: [], rest: A_NUMBER, returns: listOf(NUMBER), run: range },
  compact: {
    parameters: [{ type: STRINGS, whole: true }],
    returns: STRINGS,
    run: ([list2]) => like(
      list2,
      itemsOf(list2).filter((item) => item.data)
    )
  },
  distinct: {
    parameters: [{ type: listOf(ANY), whole: true }],
    returns: ([list2]) => typeOf(list2),
    cost: [0, 1],
    run: distinct
  },
  sort: {
    parameters: [{ type: STRINGS, unknown: (release) => release.refinements }],
    returns: STRINGS,
    refines: true,
    cost: [0, 2],
    run: sort2
  }
};

// src/evaluate/functions/sets.ts
var A_SET = { type: setOf(ANY) };
var A_WHOLE_SET = { ...A_SET, whole: true };
var MIXED2 = "the elements have no common type";
var BOUNDED_FACTOR = 1024;
var BOUNDED_PRODUCT = 2048;
function combinedType(sets) {
  const elements = sets.flatMap((set) => {
    const { element } = set.type;
    return element === ANY && set.kind === "set" && set.data.length === 0 ? [] : [element];
  });
  return setOf(elements.length === 0 ? ANY : unify(elements) ?? refuse2(MIXED2, void 0, "type"));
}
function operation(parameter, combine) {
  return {
    parameters: [parameter],
    rest: parameter,
    returns: combinedType,
    cost: [0, 4],
    run(args) {
      const type = combinedType(args);
      const sets = args.map((set, position) => convertOrRefuse(set, type, MIXED2, position));
      if (sets.some((set) => set.kind === "opaque" || parameter.whole && holdsOpaque(set))) return makeOpaque(type);
      const [element, ...others] = sets.map((set) => set.type.element);
      if (others.some((other) => !maybeSameType(other, element))) refuse2(MIXED2, void 0, "type");
      return makeSet(combine(sets.map(itemsOf)), element);
    }
  };
}
function sift(held) {
  return ([first, ...others]) => {
    const identities = others.map((set) => new Set(set.map(identityOf)));
    return first.filter((member) => identities.every((set) => set.has(identityOf(member)) === held));
  };
}
function productType(args) {
  if (args.length < 2) refuse2(`it takes at least 2 arguments, not ${args.length}`, void 0, "arity");
  const elements = args.map((factor, position) => {
    const types = memberTypes(typeOf(factor));
    return types.length === 0 ? ANY : unify(types) ?? refuse2(MIXED2, position, "type");
  });
  return collectionOf(args.some((factor) => kindOf2(factor) === "set") ? "set" : "list", tupleOf(elements));
}
function unknownProduct(args, type, context) {
  const lengths = args.map(
    (factor) => kindOf2(factor) === "tuple" ? memberTypes(typeOf(factor)).length : boundsOf(factor).max
  );
  const max2 = lengths.reduce((product, length2) => product * length2, 1);
  if (lengths.some((length2) => length2 > BOUNDED_FACTOR) || max2 > BOUNDED_PRODUCT) return makeUnknown(type);
  const origin = args.find(holdsUnknown)?.origin;
  return unknownOf(type, { notNull: true, min: Math.min(max2, 1), max: max2 }, context, origin);
}
function setproduct(args, context) {
  if (args.some((factor) => kindOf2(factor) === "opaque")) return makeOpaque();
  const type = productType(args);
  if (args.some((factor) => factor.kind === "unknown" || isSetOfUnknownLength(factor))) {
    return unknownProduct(args, type, context);
  }
  const count = args.reduce((product, factor) => product * itemsOf(factor).length, 1);
  if (count === 0) return type.kind === "set" ? makeSet([], type.element) : makeList([], type.element);
  const size = args.reduce((sum3, factor) => sum3 + (factor.size - 1) * count / itemsOf(factor).length, count);
  checkValueSize(size);
  context.spend(type.kind === "set" ? size * 2 : count * args.length);
  const { elements } = type.element;
  const factors = args.map(
    (factor, position) => itemsOf(factor).map((item) => convertOrRefuse(item, elements[position], MIXED2, position))
  );
  const rows = Array.from({ length: count }, (_, row) => {
    let period = count;
    return makeTuple(factors.map((items) => items[Math.floor(row / (period /= items.length)) % items.length]));
  });
  if (type.hasAny) return convertOrRefuse(makeTuple(rows), type, MIXED2);
  return type.kind === "set" ? makeSet(rows, type.element) : makeList(rows, type.element);
}
var SET_FUNCTIONS = {
  setunion: operation(A_SET, (sets) => sets.flat()),
  setintersection: operation(A_WHOLE_SET, sift(true)),
  setsubtract: { ...operation(A_WHOLE_SET, sift(false)), arity: [2, 2] },
  setproduct: {
    parameters: [],
    rest: { type: ANY, kinds: SEQUENCES, unknown: (release) => release.refinements, marks: "top" },
    returns: productType,
    refines: true,
    run: setproduct
  }
};

// src/evaluate/functions/strings.ts
var BY_CODE_POINT = [0, 3];
var SPACES = "	\n\v\f\r \x85\xA0\u1680\u2028\u2029\u202F\u205F\u3000";
var isSpace2 = (point) => SPACES.includes(point) || point >= "\u2000" && point <= "\u200A";
function changeCase(change) {
  const changeOne = (point) => {
    const changed = change(point);
    return changed.length === point.length ? changed : point === "\u0130" ? "i" : point;
  };
  return (text) => {
    const changed = change(text);
    return changed.length === text.length && !text.includes("\u03A3") ? changed : text.replace(/./gsu, changeOne);
  };
}
var upper = changeCase((text) => text.toUpperCase());
var TITLE_FORMS = new Map(Array.from("\u01C5\u01C8\u01CB\u01F2", (form) => [upper(form), form]));
var titleCase = (letter) => TITLE_FORMS.get(upper(letter)) ?? upper(letter);
var title = (text) => text.replace(new RegExp("(?<=^|[^\\w\\x80-\\u{10ffff}]|\\p{White_Space})\\p{L}", "gu"), titleCase);
function trimEnd2(text, cuts) {
  let end = text.length;
  while (end > 0) {
    const width = end > 1 && text.codePointAt(end - 2) > 65535 ? 2 : 1;
    if (!cuts(text.slice(end - width, end))) break;
    end -= width;
  }
  return text.slice(0, end);
}
function trim(text, cuts) {
  let start = 0;
  for (const point of text) {
    if (!cuts(point)) break;
    start += point.length;
  }
  return trimEnd2(text.slice(start), cuts);
}
function occurrences(text, part) {
  if (part === "") return text.length + 1;
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}
function replaceAll(text, part, replacement, context) {
  const count = occurrences(text, part);
  if (count === 0) return text;
  checkStringLength(text.length + count * (replacement.length - part.length));
  context.spend(count >> 2);
  return (part === "" ? ["", ...text, ""] : text.split(part)).join(replacement);
}
function replace2(args, context) {
  const [text, part, replacement] = args.map(textOf2);
  const isPattern = part.length > 1 && part.startsWith("/") && part.endsWith("/");
  return makeString(
    isPattern ? replaceMatches(text, part.slice(1, -1), replacement, context) : replaceAll(text, part, replacement, context)
  );
}
function substr(args, context) {
  const text = textOf2(args[0]);
  const [offset, length2] = [integerAt(args, 1), integerAt(args, 2)];
  const start = offset < 0 ? Math.max(0, offset + countCharacters(text, context)) : offset;
  const toEnd = length2 < 0 || length2 === 0 && offset < 0;
  return makeString(sliceCharacters(text, start, toEnd ? Infinity : start + length2, context));
}
function join([separator, ...lists]) {
  if (lists.length === 0) refuse2("it takes at least 2 arguments, not 1", void 0, "arity");
  const parts = [];
  let length2 = -textOf2(separator).length;
  for (const [position, list2] of lists.entries()) {
    for (const item of itemsOf(list2)) {
      if (item.kind === "null") refuse2("an element is null", position + 1, "null");
      parts.push(textOf2(item));
      length2 += textOf2(item).length + textOf2(separator).length;
    }
  }
  checkStringLength(length2);
  return makeString(parts.join(textOf2(separator)));
}
function split(args, context) {
  const [separator, text] = args.map(textOf2);
  const count = occurrences(text, separator);
  checkValueSize(count);
  context.spend(count >> 1);
  return makeStrings(separator === "" ? [...text] : text.split(separator));
}
function indent(args, context) {
  const spaces = integerAt(args, 0);
  if (spaces < 0) refuse2("the number of spaces is negative", 0);
  checkStringLength(spaces);
  return makeString(replaceAll(textOf2(args[1]), "\n", `
${" ".repeat(spaces)}`, context));
}
function startswith([subject, start]) {
  const wanted = textOf2(start);
  const known2 = subject.kind === "unknown" ? subject.data?.prefix ?? "" : textOf2(subject);
  if (subject.kind === "unknown" && known2.length < wanted.length)
    return isPartlyOpaque(subject) ? makeOpaque(BOOL) : makeUnknown(BOOL);
  return makeBool(known2.startsWith(wanted));
}
function test(holds) {
  return {
    parameters: [A_STRING, A_STRING],
    returns: BOOL,
    run: ([text, part]) => makeBool(holds(textOf2(text), textOf2(part)))
  };
}
var STRING_FUNCTIONS = {
  upper: ofStrings(upper, BY_CODE_POINT),
  lower: ofStrings(
    changeCase((text) => text.toLowerCase()),
    BY_CODE_POINT
  ),
  title: ofStrings(title, [0, 60]),
  chomp: ofStrings((text) => trimEnd2(text, (point) => point === "\n" || point === "\r"), BY_CODE_POINT),
  trimspace: ofStrings((text) => trim(text, isSpace2), BY_CODE_POINT),
  trim: ofStrings((text, cutset) => {
    const points = new Set(cutset);
    return trim(text, (point) => points.has(point));
  }, BY_CODE_POINT),
  trimprefix: ofStrings((text, prefix) => text.startsWith(prefix) ? text.slice(prefix.length) : text),
  trimsuffix: ofStrings((text, suffix) => text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text),
  strrev: {
    parameters: [A_STRING],
    returns: STRING,
    run: ([text], context) => makeString(charactersOf(textOf2(text), context).reverse().join(""))
  },
  substr: { parameters: [A_STRING, A_NUMBER, A_NUMBER], returns: STRING, run: substr },
  replace: { parameters: [A_STRING, A_STRING, A_STRING], returns: STRING, run: replace2 },
  join: { parameters: [A_STRING], rest: { type: STRINGS, whole: true }, returns: STRING, run: join },
  split: { parameters: [A_STRING, A_STRING], returns: STRINGS, run: split },
  indent: { parameters: [A_NUMBER, A_STRING], returns: STRING, run: indent },
  startswith: {
    parameters: [{ type: STRING, unknown: (release) => release.refinements }, A_STRING],
    returns: BOOL,
    run: startswith
  },
  endswith: test((text, suffix) => text.endsWith(suffix)),
  strcontains: { ...test((text, part) => text.includes(part)), nullable: true }
};

// src/evaluate/functions/time.ts
var COST2 = [40, 40];
var SECOND = 1000000000n;
var UNITS = {
  ns: 1n,
  us: 1000n,
  \u00B5s: 1000n,
  \u03BCs: 1000n,
  ms: 1000000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND
};
var MONTHS = "January February March April May June July August September October November December".split(" ");
var DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
function momentOf(fields) {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = fields.map((field) => Number(field ?? 0));
  const [fraction = "", zone = "Z"] = fields.slice(6);
  const [zoneHours, zoneMinutes] = [Number(zone.slice(1, 3)), Number(zone.slice(4))];
  const clock = /* @__PURE__ */ new Date(0);
  clock.setUTCFullYear(year, month - 1, day);
  if (clock.getUTCMonth() !== month - 1 || Math.max(hour, zoneHours) > 23) return void 0;
  if (Math.max(minute, second, zoneMinutes) > 59) return void 0;
  clock.setUTCHours(hour, minute, second);
  const offset = (zone.startsWith("-") ? -1 : 1) * (zoneHours * 60 + zoneMinutes);
  return { clock, nanoseconds: BigInt(fraction.slice(0, 9).padEnd(9, "0")), offset };
}
function parseTimestamp(text, argument) {
  const fields = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)$/.exec(text);
  return (fields && momentOf(fields.slice(1))) ?? refuse2("the text is no RFC 3339 timestamp", argument);
}
function parseDuration(text) {
  const terms = text.replace(/^[+-]/, "");
  let [total, consumed] = [0n, 0];
  for (const [term, whole, fraction = "", unit] of terms.matchAll(
    /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?([nuµμm]?s|m|h)/gy
  )) {
    total += BigInt(whole + fraction) * UNITS[unit] / 10n ** BigInt(fraction.length);
    consumed += term.length;
  }
  if (terms !== "0" && (consumed === 0 || consumed < terms.length || total >= 1n << 63n)) {
    refuse2("the text is no duration", 1);
  }
  return text.startsWith("-") ? -total : total;
}
var padded2 = (number, width) => String(number).padStart(width, "0");
function zoneOf({ offset }, separator) {
  const minutes = Math.abs(offset);
  return `${offset < 0 ? "-" : "+"}${padded2(Math.floor(minutes / 60), 2)}${separator}${padded2(minutes % 60, 2)}`;
}
function verbsOf(moment) {
  const { clock, offset } = moment;
  const [month, day] = [MONTHS[clock.getUTCMonth()], DAYS[clock.getUTCDay()]];
  const half = clock.getUTCHours() < 12 ? "am" : "pm";
  const numbers = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: clock.getUTCHours(),
    H: clock.getUTCHours() % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds()
  };
  const verbs = new Map(
    Object.entries({
      YYYY: padded2(clock.getUTCFullYear(), 4),
      YY: padded2(clock.getUTCFullYear() % 100, 2),
      MMMM: month,
      MMM: month.slice(0, 3),
      EEEE: day,
      EEE: day.slice(0, 3),
      AA: half.toUpperCase(),
      aa: half,
      ZZZZZ: zoneOf(moment, ":"),
      ZZZZ: zoneOf(moment, ""),
      ZZZ: offset === 0 ? "UTC" : zoneOf(moment, ""),
      Z: offset === 0 ? "Z" : zoneOf(moment, ":")
    })
  );
  for (const [letter, number] of Object.entries(numbers)) {
    verbs.set(letter, String(number)).set(letter + letter, padded2(number, 2));
  }
  return verbs;
}
function formatMoment(layout2, moment) {
  const verbs = verbsOf(moment);
  let quoted2 = false;
  const text = layout2.replace(/''?|([A-Za-z])\1{0,5}/g, (token) => {
    if (token === "''") return "'";
    if (token !== "'") return quoted2 ? token : verbs.get(token) ?? refuse2("the format has an unknown verb", 0);
    quoted2 = !quoted2;
    return "";
  });
  return quoted2 ? refuse2("the format leaves a quote open", 0) : text;
}
var printMoment = (moment) => formatMoment("YYYY-MM-DD'T'hh:mm:ssZ", moment);
function timeadd(timestamp, duration) {
  const moment = parseTimestamp(timestamp, 0);
  const added = moment.nanoseconds + parseDuration(duration);
  const seconds = added / SECOND - (added % SECOND < 0 ? 1n : 0n);
  return printMoment({ ...moment, clock: new Date(moment.clock.getTime() + Number(seconds) * 1e3) });
}
var instantOf = ({ clock, nanoseconds, offset }) => BigInt(clock.getTime() / 1e3 - offset * 60) * SECOND + nanoseconds;
var TIME_FUNCTIONS = {
  formatdate: ofStrings((layout2, timestamp) => formatMoment(layout2, parseTimestamp(timestamp, 1)), COST2),
  timeadd: { ...ofStrings(timeadd, COST2), nullable: true },
  timecmp: {
    parameters: [A_STRING, A_STRING],
    returns: NUMBER,
    cost: COST2,
    run(args) {
      const [a, b] = args.map((timestamp, position) => instantOf(parseTimestamp(textOf2(timestamp), position)));
      return makeNumber(Math.sign(Number(a - b)));
    }
  },
  timestamp: { parameters: [], returns: STRING, run: () => makeUnknown(STRING) },
  plantimestamp: { parameters: [], returns: STRING, run: () => makeOpaque(STRING) }
};

// src/evaluate/functions/yaml-decode.ts
var STANDARD_TAG = "tag:yaml.org,2002:";
var TAGS = /* @__PURE__ */ new Set(["str", "map", "seq", "int", "float", "bool", "null", "timestamp", "binary", "merge"]);
var TRUTH = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
var FALSEHOOD = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
var TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*(?:Z|[+-]\d\d:\d\d)$)| +(?=[\d:.]+$))(\d\d?):(\d\d?):(\d\d?)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?)?$/;
var UNSURE = /* @__PURE__ */ Symbol("unsure");
function numberIn(text, { release }) {
  if (/^[+-]?\.(inf|Inf|INF)$/.test(text)) return new BigNumber(text.startsWith("-") ? -Infinity : Infinity);
  if (/^\.(nan|NaN|NAN)$/.test(text)) refuse2("the document holds a NaN", 0);
  if (/^(0o[0-7]{1,21}|0x[\da-fA-F]{1,16})$/.test(text)) return new BigNumber(text);
  if (!release.strictYamlIntegers && /^[+-]?\d[\d_]*$|^[+-]?0[xo]/.test(text) && /_|^[+-]0[xo]/.test(text))
    throw UNSURE;
  return /^[+-]?[.\d]/.test(text) ? parseNum(text) : void 0;
}
function scalarOf(node, text, context) {
  const tag2 = node.tag?.slice(STANDARD_TAG.length);
  if (tag2 === "str" || tag2 === "binary") return makeString(text);
  if (node.type === "QUOTE_DOUBLE" || node.type === "QUOTE_SINGLE") {
    if (tag2) throw UNSURE;
    return makeString(text);
  }
  if (tag2 === "null" || /^(|~|null|Null|NULL)$/.test(text)) return makeNull();
  if (TRUTH.test(text) || FALSEHOOD.test(text)) return makeBool(TRUTH.test(text));
  const fields = TIMESTAMP.exec(text);
  const moment = fields && momentOf(fields.slice(1));
  if (moment) return makeString(printMoment(moment));
  const number = numberIn(text, context);
  if (number === void 0 && tag2) throw UNSURE;
  return number === void 0 ? makeString(text) : makeNumber(number);
}
function blockOf(node, document, context) {
  const endsOpen = node.range[1] === document.length && /\S/.test(document.slice(document.lastIndexOf("\n") + 1));
  const text = endsOpen ? node.source.replace(/\n$/, "") : node.source;
  return convertOrRefuse(scalarOf(node, text, context), STRING, "a block is not a string", 0);
}
function valueOfDocument(root, document, context) {
  const { isAlias, isMap, isScalar } = yaml();
  const anchors = /* @__PURE__ */ new Map();
  let deepest = 0;
  const mappingOf = (node, depth) => {
    const entries = /* @__PURE__ */ new Map();
    for (const pair of node.items) {
      if (!isScalar(pair.key)) return refuse2("a key is not a string", 0);
      const key = valueOf(pair.key, depth);
      if (key.kind === "null") refuse2("a key is null", 0);
      const name = textOf2(convertOrRefuse(key, STRING, "a key is not a string", 0));
      const value = valueOf(pair.value, depth);
      if (name !== "<<") entries.set(name, value);
      else if (value.kind !== "object") throw UNSURE;
      else {
        context.spend(value.data.size);
        for (const [merged, entry] of value.data) entries.set(merged, entry);
      }
    }
    return makeObject(entries);
  };
  const valueOf = (node, depth) => {
    if (!node) return makeNull();
    if (isAlias(node)) {
      const anchor = anchors.get(node.source) ?? refuse2("an alias has no anchor before it", 0);
      checkNesting(deepest = Math.max(deepest, depth + anchor.height));
      return anchor.value;
    }
    if (node.tag === "!") throw UNSURE;
    if (node.tag && !TAGS.has(node.tag.replace(STANDARD_TAG, ""))) refuse2("the document has an unsupported tag", 0);
    const outer = deepest;
    checkNesting(deepest = depth);
    let value;
    if (isScalar(node))
      value = node.type?.startsWith("BLOCK") ? blockOf(node, document, context) : scalarOf(node, node.source, context);
    else if (isMap(node)) value = mappingOf(node, depth + 1);
    else value = makeTuple(node.items.map((item) => valueOf(item, depth + 1)));
    if (node.anchor) anchors.set(node.anchor, { value, height: deepest - depth });
    deepest = Math.max(deepest, outer);
    return value;
  };
  return valueOf(root, 0);
}
function decode2(text, context) {
  context.spend(600 + text.length * 2 + countOf(text, /[\n,:[\]{}?"'&*!|>-]/g) * 30);
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, resolveKnownTags: false };
  const [document, second] = yaml().parseAllDocuments(text, options);
  if (!document) return refuse2("the text holds no document", 0);
  if (document.errors.length > 0) return makeOpaque();
  if (second) refuse2("the text holds more than one document", 0);
  try {
    return valueOfDocument(document.contents, text, context);
  } catch (thrown) {
    if (thrown === UNSURE) return makeOpaque();
    throw thrown;
  }
}
var decodedStrictly = textCache(DOCUMENT_CACHE_CHARACTERS);
var decodedLoosely = textCache(DOCUMENT_CACHE_CHARACTERS);
var yamldecode = {
  parameters: [A_STRING],
  returns: ANY,
  nullable: true,
  cheap: true,
  run([text], context) {
    const decoded2 = context.release.strictYamlIntegers ? decodedStrictly : decodedLoosely;
    return decoded2(textOf2(text), () => decode2(textOf2(text), context));
  }
};

// src/evaluate/functions/yaml-encode.ts
var LINE_WIDTH = 80;
var LONGEST_PLAIN_KEY = 128;
var UNPRINTABLE2 = /[^\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
var ESCAPED = new RegExp(`["\\\\\\n]|${UNPRINTABLE2.source}`, "gu");
var SHORT_ESCAPES = new Map(
  Array.from('\0\x07\b	\n\v\f\r\x1B"\\\x85\u2028\u2029', (from, at) => [from, '0abtnvfre"\\NLP'[at]])
);
function escape(character) {
  const code2 = character.codePointAt(0);
  const [letter, width] = code2 <= 255 ? ["x", 2] : code2 <= 65535 ? ["u", 4] : ["U", 8];
  return `\\${SHORT_ESCAPES.get(character) ?? letter + code2.toString(16).toUpperCase().padStart(width, "0")}`;
}
var quoted = (text) => `"${text.replace(ESCAPED, escape)}"`;
function folded(text, column, indent2) {
  let result = "";
  let lineStart = -column;
  const words = quoted(text).split(/(?<! )(?<!^") (?!"$)/);
  for (const [index2, word] of words.entries()) {
    if (index2 > 0 && result.length - lineStart > LINE_WIDTH) {
      lineStart = result.length + 1;
      result += `
${" ".repeat(indent2)}${word.startsWith(" ") ? "\\" : ""}`;
    } else if (index2 > 0) result += " ";
    checkStringLength((result += word).length);
  }
  return `${result}
`;
}
function literal(text, indent2) {
  const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
  const lines = text.replace(/\n$/, "").split("\n");
  checkStringLength(text.length + lines.length * indent2);
  const body = lines.map((line) => `${line && " ".repeat(indent2)}${line}
`).join("");
  return `|${/^[ \n]/.test(text) ? 2 : ""}${chomping}
${body}`;
}
var isBlock = (value) => (isSequence(value) || isMapping(value)) && value.size > 1;
function encode(value, column, indent2) {
  if (value.kind === "string") {
    const asLiteral = value.data.includes("\n") && !UNPRINTABLE2.test(value.data) && !/ (\n|$)/.test(value.data);
    return asLiteral ? literal(value.data, indent2 || 2) : folded(value.data, column, indent2 || 2);
  }
  if (!isSequence(value) && !isMapping(value)) {
    return `${value.kind === "number" ? formatNum(value.data) : String(value.data ?? null)}
`;
  }
  if (!isBlock(value)) return isSequence(value) ? "[]\n" : "{}\n";
  let text = "";
  const add2 = (line) => checkStringLength((text += (text && " ".repeat(indent2)) + line).length);
  if (isSequence(value)) for (const item of value.data) add2(`- ${encode(item, indent2 + 2, indent2 + 2)}`);
  else {
    for (const key of sortedKeys(value)) {
      const entry = value.data.get(key);
      const head = `${quoted(key)}:`;
      const inner = isSequence(entry) ? indent2 : indent2 + 2;
      const gap = isBlock(entry) ? `
${" ".repeat(inner)}` : " ";
      add2(head + gap + encode(entry, indent2 + head.length + 1, inner));
    }
  }
  return text;
}
function hasUnusualKey(value) {
  if (isSequence(value)) return value.data.some(hasUnusualKey);
  if (!isMapping(value)) return false;
  return [...value.data].some(
    ([key, entry]) => Buffer.byteLength(key) > LONGEST_PLAIN_KEY || /[\n\r]/.test(key) || hasUnusualKey(entry)
  );
}
var yamlencode = {
  parameters: [{ ...ANYTHING, whole: true, unknown: void 0, opaque: void 0 }],
  returns: STRING,
  nullable: true,
  cost: [0, 25],
  run([source]) {
    const value = source;
    if (hasUnusualKey(value)) return makeOpaque(STRING);
    const plain = value.kind === "number" || value.kind === "bool" || value.kind === "null";
    return makeString(encode(value, 0, 0) + (plain ? "...\n" : ""));
  }
};

// src/evaluate/functions/index.ts
var FUNCTIONS = new Map(
  [
    CONVERSION_FUNCTIONS,
    ENCODING_FUNCTIONS,
    FILE_FUNCTIONS,
    FORMAT_FUNCTIONS,
    JSON_FUNCTIONS,
    MAPPING_FUNCTIONS,
    NETWORK_FUNCTIONS,
    NUMBER_FUNCTIONS,
    PATTERN_FUNCTIONS,
    SELECTION_FUNCTIONS,
    SEQUENCE_FUNCTIONS,
    SET_FUNCTIONS,
    STRING_FUNCTIONS,
    TIME_FUNCTIONS,
    { yamldecode, yamlencode }
  ].flatMap((group) => Object.entries(group))
);
var FUNCTION_NAMES = [...FUNCTIONS.keys()];
function callFunction(name, args, context) {
  const declaration = FUNCTIONS.get(name);
  return declaration && call(declaration, args, context);
}
function isFailure(result) {
  return "reason" in result;
}

// src/evaluate/call.ts
var WATCHED = /* @__PURE__ */ new Set(["contains", "jsonencode", "yamlencode", "zipmap", "element"]);
var UNIFYING = /* @__PURE__ */ new Set(["tolist", "toset", "tomap", "coalesce", "chunklist", "setproduct", "setunion"]);
var KEEPS_EMPTY = new Set("toset tolist tomap flatten concat merge keys values distinct compact sort".split(" "));
function evaluateCall(evaluation, call2, bindings) {
  const name = call2.name.startsWith("core::") ? call2.name.slice("core::".length) : call2.name;
  if (evaluation.release.missingFunctions.has(name))
    return fail(evaluation, { kind: "missing-function", at: call2, expression: call2 });
  if (name === "try" || name === "can" || name === "convert") return callLazily(evaluation, name, call2, bindings);
  const before2 = evaluation.faults.length;
  let args = call2.args.map((argument) => evaluation.evaluate(argument, bindings));
  if (evaluation.faults.length > before2) return makeUnknown();
  if (call2.expands) {
    const last = args.pop();
    if (!isSequence(last)) return expandUnseen(evaluation, call2, last);
    args = args.concat(last.data.map((item) => partOf(item, last, call2.args.at(-1))));
  }
  const result = callFunction(name, args, evaluation);
  if (!result) return callMissing(evaluation, call2, args);
  if (isFailure(result)) return refuse3(evaluation, call2, args, result);
  if (result.kind === "opaque" && (name === "length" || KEEPS_EMPTY.has(name)) && args.every(isSurelyEmpty)) {
    const empty = name === "length" ? makeNumber(0) : keepingEmpty(result, args);
    return withOrigin(empty, { kind: "call", at: call2, inputs: args }, result.marks);
  }
  const mayClash = UNIFYING.has(name) && args.some((argument) => holdsOpaque(argument) && typeOf(argument).hasOpaque);
  if (mayClash || result.kind === "opaque" || args.some((argument) => argument.kind === "opaque")) evaluation.doubts++;
  if (WATCHED.has(name) || name === "lookup" && missesAttribute(args))
    evaluation.observations.push({ kind: "watched-call", at: call2, args });
  if (result.origin && !args.includes(result) && (name === "lookup" || name === "element" || name === "one")) {
    return partOf(result, args[0], call2, 0);
  }
  return withOrigin(result, { kind: "call", at: call2, inputs: args });
}
function missesAttribute([source, key]) {
  return source?.type?.kind === "object" && key?.kind === "string" && !source.type.attributes.has(key.data);
}
function refuse3(evaluation, call2, args, failure) {
  const at = failure.argument === void 0 ? call2 : call2.args[failure.argument] ?? call2.args.at(-1) ?? call2;
  return fail(evaluation, { kind: "call", at, expression: call2, args, failure });
}
function opaqueResult(evaluation, call2, inputs) {
  evaluation.doubts++;
  const marks = inputs.reduce((all, input) => all | input.deep, 0);
  return withOrigin(makeOpaque(), { kind: "call", at: call2, inputs }, ourMarks(marks));
}
function callMissing(evaluation, call2, args) {
  const isProviders = call2.name.includes("::");
  if (isProviders ? !evaluation.release.providerFunctions : evaluation.release.modelledWhole) {
    evaluation.faults.push({ kind: "missing-function", at: call2, expression: call2 });
  }
  evaluation.shared.missFunction(call2.name);
  return opaqueResult(evaluation, call2, args);
}
function expandUnseen(evaluation, call2, value) {
  const { kind } = typeOf(value);
  const mayExpand = kind === "any" ? evaluation.release.expandsUndecidedType : ["opaque", "list", "set", "tuple"].includes(kind);
  if (value.kind === "null" || !mayExpand) {
    return fail(evaluation, { kind: "expansion", at: call2.args.at(-1), expression: call2, value });
  }
  if (value.kind === "opaque") return opaqueResult(evaluation, call2, [value]);
  return withOrigin(makeUnknown(), { kind: "call", at: call2, inputs: [value] }, ourMarks(value.marks));
}
function callLazily(evaluation, name, call2, bindings) {
  if (call2.expands) return opaqueResult(evaluation, call2, []);
  const count = call2.args.length;
  if (name === "try" ? count === 0 : count !== (name === "can" ? 1 : 2)) {
    return refuse3(evaluation, call2, [], { reason: "arity", detail: "it is given the wrong number of arguments" });
  }
  if (name === "try") return evaluateTry(evaluation, call2, bindings);
  if (name === "can") return evaluateCan(evaluation, call2, bindings);
  const value = evaluation.evaluate(call2.args[0], bindings);
  const constraint = readConstraint(evaluation, call2.args[1]);
  const marks = value.marks | value.deep & ENGINE_MARKS;
  if (value.kind === "unknown") return withMarks(makeUnknown(withoutOptional(constraint.type), value.origin), marks);
  const filled = withDefaults(withoutDeepMarks(value, ENGINE_MARKS), constraint.defaults);
  const converted = convert(filled, constraint.type, { at: call2 });
  if (!isMismatch(converted)) return withMarks(converted, marks);
  const detail = "the value does not convert to that type";
  return refuse3(evaluation, call2, [value], { reason: "type", detail, argument: 0, mismatch: converted });
}

// src/evaluate/conditional.ts
var isBareNull = (value) => value.kind === "null" && !(value.marks & ENGINE_MARKS);
function resultType2(whenTrue, whenFalse) {
  const trueType = typeOf(whenTrue);
  const falseType = typeOf(whenFalse);
  if (trueType === falseType) return trueType;
  if (trueType === ANY) return isBareNull(whenTrue) ? falseType : ANY;
  if (falseType === ANY) return isBareNull(whenFalse) ? trueType : ANY;
  return unify([trueType, falseType]);
}
function evaluateConditional(evaluation, at, bindings) {
  const { observations, release } = evaluation;
  const given = evaluation.evaluate(at.condition, bindings);
  const condition = given.kind === "unknown" ? given : usable(evaluation, given, BOOL, "condition", at.condition, at);
  const choice = condition?.kind === "bool" ? condition.data : void 0;
  const arm = (isTrueArm) => {
    const observed = observations.length;
    const result2 = trial(evaluation, isTrueArm ? at.whenTrue : at.whenFalse, bindings);
    if (choice === !isTrueArm && observations.length > observed) observations.length = observed;
    return result2;
  };
  const trueArm = arm(true);
  const falseArm = arm(false);
  const whenTrue = trueArm.value;
  const whenFalse = falseArm.value;
  evaluation.spend(whenTrue.size + whenFalse.size >> 3);
  let type = resultType2(whenTrue, whenFalse);
  const trueIsDoubtful = choice !== true && trueArm.doubts > 0;
  const falseIsDoubtful = choice !== false && falseArm.doubts > 0;
  if (!type) {
    if (!trueIsDoubtful && !falseIsDoubtful && !((whenTrue.deep | whenFalse.deep) & SNAPSHOT && isSnapshotClash(whenTrue, whenFalse))) {
      return fail(evaluation, { kind: "arm-types", at, expression: at, whenTrue, whenFalse });
    }
    evaluation.doubts++;
    type = OPAQUE;
  } else if (choice !== void 0 && (trueIsDoubtful || falseIsDoubtful) && type !== ANY) {
    const chosen = choice ? whenTrue : whenFalse;
    if (!sameType(type, typeOf(chosen))) type = OPAQUE;
  }
  if (!condition) return makeUnknown(type);
  const all = (given.marks | whenTrue.marks | whenFalse.marks) & ~SNAPSHOT;
  let result;
  let marks;
  if (condition.kind === "unknown") {
    if (type.hasOpaque) evaluation.doubts++;
    result = eitherArm(evaluation, type, whenTrue, whenFalse);
    marks = release.unknownConditionalKeepsMarks ? all : ourMarks(all);
  } else if (condition.kind === "opaque") {
    if (trueArm.faults.length + falseArm.faults.length > 0) evaluation.doubts++;
    const isUnknown2 = ({ value, faults }) => value.kind === "unknown" && !value.data && faults.length === 0;
    const mayBeTyped = type === ANY && whenTrue.type !== whenFalse.type;
    result = isUnknown2(trueArm) && isUnknown2(falseArm) ? makeUnknown(mayBeTyped ? OPAQUE : type) : keepingEmpty(makeOpaque(type), [whenTrue, whenFalse]);
    const sureMarks = ({ value, doubts }) => doubts > 0 ? 0 : value.marks;
    const joined = release.conditionalJoinsMarks ? given.marks | sureMarks(trueArm) | sureMarks(falseArm) : 0;
    const certain = joined | whenTrue.marks & whenFalse.marks;
    marks = ourMarks(all) | certain & ENGINE_MARKS | (whenTrue.deep | whenFalse.deep) & SNAPSHOT;
  } else {
    const chosen = choice ? trueArm : falseArm;
    const other = choice ? falseArm : trueArm;
    raise(evaluation, chosen);
    const cause = other.faults[0];
    if (cause && type === ANY) observations.push({ kind: "untyped-arm", at, cause, chosen: chosen.value });
    const converted = type === typeOf(chosen.value) || sameType(type, typeOf(chosen.value)) ? chosen.value : convert(chosen.value, type, {
      at,
      onDrop: (name, from, to) => observations.push({ kind: "dropped-attribute", at, name, from, to })
    });
    if (isMismatch(converted)) {
      if (trueIsDoubtful || falseIsDoubtful) return makeOpaque();
      return fail(
        evaluation,
        { kind: "arm-types", at, expression: at, whenTrue, whenFalse, mismatch: converted },
        type
      );
    }
    const joined = release.conditionalJoinsMarks ? (given.marks | (other.doubts > 0 ? 0 : other.value.marks)) & ENGINE_MARKS : 0;
    const inputs = choice ? [given, converted, whenFalse] : [given, whenTrue, converted];
    return withOrigin(
      keepingEmpty(converted, [chosen.value]),
      { kind: "conditional", at, inputs },
      joined | ourMarks(given.marks) | planNames(converted, [other.value])
    );
  }
  return withOrigin(
    result,
    { kind: "conditional", at, inputs: [given, whenTrue, whenFalse] },
    marks | planNames(result, [whenTrue, whenFalse])
  );
}
function isSnapshotClash(whenTrue, whenFalse) {
  return (whenTrue.deep & whenFalse.deep & SNAPSHOT) !== 0 && typeOf(whenTrue).kind === typeOf(whenFalse).kind;
}
function eitherArm(evaluation, type, whenTrue, whenFalse) {
  if (!evaluation.release.refinements) return makeUnknown(type);
  if (whenTrue.kind === "null" && whenFalse.kind === "null") return makeNull(type);
  const arms = [whenTrue, whenFalse];
  const trueType = typeOf(whenTrue);
  const falseType = typeOf(whenFalse);
  const isBounded = maybeSameType(trueType, falseType) && [trueType, falseType].every(mayHaveBounds);
  const isPartlyOpaque2 = arms.some((arm) => arm.kind === "opaque" || typeOf(arm).hasOpaque || isPartlyOpaque(arm));
  const mayBeNulls = arms.every((arm) => arm.kind === "opaque" || arm.kind === "null");
  const mayBeEqual = isBounded && arms.every((arm) => arm.kind !== "unknown" || Number.isFinite(arm.data?.max));
  if (isPartlyOpaque2 && (mayBeNulls || mayBeEqual)) return makeOpaque(type);
  const notNull = arms.every(isNeverNull);
  if (!isBounded || isPartlyOpaque2 || arms.some((arm) => arm.kind === "null"))
    return refine(type, { notNull, isPartlyOpaque: isPartlyOpaque2 });
  const first = boundsOf(whenTrue);
  const second = boundsOf(whenFalse);
  return refine(type, { notNull, min: Math.min(first.min, second.min), max: Math.max(first.max, second.max) });
}
var mayHaveBounds = (type) => type === NUMBER || isCollection(type) || type.kind === "opaque";

// src/evaluate/loop.ts
function entriesOf2(collection, at) {
  const marks = ourMarks(collection.marks);
  const inputs = [collection];
  const element = (member) => partOf(member, collection, at, marks | collection.marks & SNAPSHOT);
  if (isMapping(collection)) {
    return sortedKeys(collection).map((key) => [
      derived(makeString(key), at, inputs, marks),
      element(collection.data.get(key))
    ]);
  }
  return collection.data.map((member, index2) => {
    const value = element(member);
    return [collection.kind === "set" ? value : derived(makeNumber(index2), at, inputs), value];
  });
}
var UNTYPED = makeUnknown();
function evaluateFor(evaluation, loop, outer) {
  const collection = evaluation.evaluate(loop.collection, outer);
  const at = loop.collection;
  if (collection.kind === "null")
    return fail(evaluation, { kind: "null-source", at, expression: loop, value: collection });
  if (collection.type && isPrimitive(collection.type))
    return fail(evaluation, { kind: "not-iterable", at, expression: loop, value: collection });
  const givesUpAtOnce = collection.kind === "unknown" && (collection.type === ANY || !evaluation.release.unknownsKeepMarks);
  if (givesUpAtOnce) return derived(makeUnknown(), loop, [collection], ourMarks(collection.marks));
  const filter = loop.condition && tryFilter(evaluation, loop, loop.condition, outer);
  if (loop.condition && !filter) return makeUnknown();
  if (isSequence(collection) || isMapping(collection)) return iterate(evaluation, loop, collection, outer);
  if (collection.kind === "unknown") {
    const marks = (collection.marks | (filter?.marks ?? 0)) & ~SNAPSHOT;
    const kept = collection.type?.kind === "opaque" ? ourMarks(marks) : marksOfUnknown(evaluation, marks);
    return derived(makeUnknown(), loop, filter?.marks ? [collection, filter] : [collection], kept);
  }
  if (isSurelyEmpty(collection) || keepsNothing(evaluation, loop, outer))
    return iterate(evaluation, loop, withMarks(makeTuple([]), collection.marks), outer);
  evaluation.doubts++;
  return derived(makeOpaque(loop.key ? OPAQUE : SOME_SEQUENCE), loop, [collection], collection.marks & ~SNAPSHOT);
}
function keepsNothing(evaluation, loop, outer) {
  if (!loop.condition) return false;
  const observed = evaluation.observations.length;
  const { value, faults } = trial(evaluation, loop.condition, bind(loop, makeOpaque(), makeOpaque(), outer));
  evaluation.observations.length = observed;
  if (faults.length > 0 || value.data !== false) return false;
  evaluation.doubts++;
  return true;
}
function bind(loop, key, value, outer) {
  return { name: loop.valueName, value, outer: loop.keyName ? { name: loop.keyName, value: key, outer } : outer };
}
function tryFilter(evaluation, loop, filter, outer) {
  const { faults, observations } = evaluation;
  const before2 = faults.length;
  const observed = observations.length;
  const value = evaluation.evaluate(filter, bind(loop, UNTYPED, UNTYPED, outer));
  usable(evaluation, value, BOOL, "filter", filter, loop);
  observations.length = observed;
  return faults.length > before2 ? void 0 : value;
}
function iterate(evaluation, loop, collection, outer) {
  const entries = entriesOf2(collection, loop.collection);
  evaluation.spend(entries.length * 4);
  let marks = collection.marks & ~SNAPSHOT;
  const causes = [];
  let isUnknown2 = false;
  let isOpaque = false;
  const decide = (expression, bindings, type, use) => {
    const given = evaluation.evaluate(expression, bindings);
    if (given.kind === "unknown" || given.marks & ~marks) causes.push(given);
    marks |= given.marks;
    const before2 = evaluation.faults.length;
    const value = given.kind === "unknown" ? void 0 : usable(evaluation, given, type, use, expression, loop);
    if (isUnknown2) evaluation.faults.length = before2;
    isUnknown2 ||= !value;
    isOpaque ||= value?.kind === "opaque";
    return value;
  };
  const items = [];
  const groups = /* @__PURE__ */ new Map();
  for (const [entryKey, element] of entries) {
    const bindings = bind(loop, entryKey, element, outer);
    if (loop.condition && decide(loop.condition, bindings, BOOL, "filter")?.data !== true) continue;
    const key = loop.key && decide(loop.key, bindings, STRING, "key");
    if (loop.key && !key) continue;
    const value = evaluation.evaluate(loop.value, bindings);
    if (!key) items.push(value);
    else if (key.kind === "string") {
      const group = groups.get(key.data);
      if (!group) groups.set(key.data, [value]);
      else if (loop.groups) group.push(value);
      else evaluation.faults.push({ kind: "duplicate-key", at: loop.key, expression: loop, key, collection });
    }
  }
  const unknownCauses2 = causes.filter((cause) => cause.kind === "unknown");
  if (isUnknown2) return derived(makeUnknown(), loop, unknownCauses2, marksOfUnknown(evaluation, marks));
  let result;
  if (isOpaque) result = makeOpaque(loop.key ? OPAQUE : SOME_SEQUENCE);
  else if (!loop.key) result = makeTuple(items);
  else result = makeObject(mapEntries(groups, (group) => loop.groups ? makeTuple(group) : group[0]));
  return derived(withMarks(result, marks), loop, [collection, ...causes]);
}

// src/evaluate/operators.ts
var DECIMAL_STEPS = 60;
var NOT_NULL = { notNull: true };
function unknownResult(evaluation, type) {
  return makeUnknown(type, void 0, evaluation.release.refinements ? NOT_NULL : void 0);
}
function fromVerdict(evaluation, verdict) {
  if (verdict === "opaque") return makeOpaque(BOOL);
  return verdict === "unknown" ? unknownResult(evaluation, BOOL) : makeBool(verdict);
}
function evaluateUnary(evaluation, unary2, bindings) {
  const type = unary2.operator === "!" ? BOOL : NUMBER;
  const before2 = evaluation.faults.length;
  const operand2 = usable(
    evaluation,
    evaluation.evaluate(unary2.operand, bindings),
    type,
    "operand",
    unary2.operand,
    unary2
  );
  if (!operand2 || evaluation.faults.length > before2) return makeUnknown(type);
  let result = operand2.kind === "opaque" ? operand2 : unknownResult(evaluation, type);
  if (operand2.kind === "bool") result = makeBool(!operand2.data);
  if (operand2.kind === "number") result = makeNumber(calculate("-", 0, operand2.data));
  return derived(result, unary2, [operand2], operand2.kind === "unknown" ? ourMarks(operand2.marks) : operand2.marks);
}
function evaluateBinary(evaluation, binary, bindings) {
  const { operator } = binary;
  if (operator === "&&" || operator === "||") return evaluateLogic(evaluation, binary, bindings);
  const before2 = evaluation.faults.length;
  const operands = [evaluation.evaluate(binary.left, bindings), evaluation.evaluate(binary.right, bindings)];
  const marks = (deepMarks(operands[0]) | deepMarks(operands[1])) & ~SNAPSHOT;
  if (operator === "==" || operator === "!=") {
    if (evaluation.faults.length > before2) return makeUnknown(BOOL);
    return derived(compareForEquality(evaluation, binary, ...operands), binary, operands, marks);
  }
  const isOrdering = operator[0] === "<" || operator[0] === ">";
  const left = usable(evaluation, operands[0], NUMBER, "operand", binary.left, binary);
  const right = usable(evaluation, operands[1], NUMBER, "operand", binary.right, binary);
  if (!left || !right || evaluation.faults.length > before2) return makeUnknown(isOrdering ? BOOL : NUMBER);
  const result = isOrdering ? fromVerdict(
    evaluation,
    operator[0] === "<" ? isBelow(left, right, operator === "<=") : isBelow(right, left, operator === ">=")
  ) : doArithmetic(evaluation, binary, left, right);
  const isCutShort = (left.kind === "unknown" || right.kind === "unknown") && !(isOrdering && evaluation.release.refinements);
  return derived(result, binary, operands, isCutShort ? marksOfUnknown(evaluation, marks) : marks);
}
var mayBeMap = (value, other) => value.kind === "object" && (value.deep & FROM_PLAN) !== 0 && isMapping(other);
function compareForEquality(evaluation, at, left, right) {
  evaluation.spend(Math.min(left.size, right.size));
  if (mayBeMap(left, right) || mayBeMap(right, left)) return fromVerdict(evaluation, "opaque");
  const verdict = evaluation.release.refinements ? equals(left, right) : equalsUnrefined(left, right);
  if (verdict !== true && left.kind !== "null" && right.kind !== "null") {
    const leftType = typeOf(left);
    const rightType = typeOf(right);
    if (!isUndecided(leftType) && !isUndecided(rightType) && !maybeSameType(leftType, rightType)) {
      evaluation.observations.push({ kind: "mixed-comparison", at, left, right });
    }
  }
  return fromVerdict(evaluation, typeof verdict === "boolean" ? verdict === (at.operator === "==") : verdict);
}
function isBelow(low, high, orEqual) {
  if (low.kind === "number" && high.kind === "number") return compareNums(low.data, high.data) < (orEqual ? 1 : 0);
  if (low.kind === "opaque" || high.kind === "opaque") {
    const other = low.kind === "opaque" ? high : low;
    const { min: min2, max: max2 } = boundsOf(other);
    return other.kind === "unknown" && min2 === -Infinity && max2 === Infinity ? "unknown" : "opaque";
  }
  const lower = boundsOf(low);
  const upper2 = boundsOf(high);
  if (lower.max < upper2.min) return true;
  if (lower.min > upper2.max) return false;
  return isPartlyOpaque(low) || isPartlyOpaque(high) ? "opaque" : "unknown";
}
function doArithmetic(evaluation, binary, left, right) {
  if (left.kind === "unknown" || right.kind === "unknown") return unknownResult(evaluation, NUMBER);
  if (left.kind !== "number" || right.kind !== "number") return makeOpaque(NUMBER);
  if (typeof left.data !== "number" || typeof right.data !== "number" || binary.operator === "/") {
    evaluation.spend(DECIMAL_STEPS + 4 * (magnitude(left.data) + magnitude(right.data)));
  }
  const result = calculate(binary.operator, left.data, right.data);
  if (result !== void 0) return makeNumber(result);
  return fail(evaluation, { kind: "not-a-number", at: binary, expression: binary, operands: [left, right] }, NUMBER);
}
function evaluateLogic(evaluation, binary, bindings) {
  const sides = [trial(evaluation, binary.left, bindings), trial(evaluation, binary.right, bindings)];
  const left = convert(sides[0].value, BOOL);
  const right = convert(sides[1].value, BOOL);
  const inputs = [sides[0].value, sides[1].value];
  const marks = sides[0].value.marks | sides[1].value.marks;
  const decisive = binary.operator === "||";
  const { shortCircuits } = evaluation.release;
  if (shortCircuits && !isMismatch(left) && !isMismatch(right)) {
    const result = shortCircuit(evaluation, decisive, left, right, sides);
    if (result) return derived(result, binary, inputs, marks);
  }
  const before2 = evaluation.faults.length;
  raise(evaluation, sides[0]);
  raise(evaluation, sides[1]);
  const first = usable(evaluation, sides[0].value, BOOL, "operand", binary.left, binary);
  const second = usable(evaluation, sides[1].value, BOOL, "operand", binary.right, binary);
  if (!first || !second || evaluation.faults.length > before2) return makeUnknown(BOOL);
  let verdict = !decisive;
  if (first.kind === "unknown" || second.kind === "unknown") verdict = "unknown";
  else if (first.data === decisive || second.data === decisive) verdict = decisive;
  else if (first.kind === "opaque" || second.kind === "opaque") verdict = "opaque";
  return derived(
    fromVerdict(evaluation, verdict),
    binary,
    inputs,
    verdict === "unknown" && !shortCircuits ? ourMarks(marks) : marks
  );
}
function shortCircuit(evaluation, decisive, left, right, sides) {
  const truths = [left, right].map(
    (side) => side.kind === "null" ? false : side.kind === "bool" ? side.data : void 0
  );
  const settling = truths.indexOf(decisive);
  if (settling >= 0) {
    raise(evaluation, sides[settling]);
    return makeBool(decisive);
  }
  if (left.kind === "opaque" || right.kind === "opaque") {
    evaluation.doubts++;
    return makeOpaque(BOOL);
  }
  const waiting = truths.indexOf(void 0);
  if (waiting < 0 || sides[0].faults.length > 0) return void 0;
  raise(evaluation, sides[waiting]);
  return unknownResult(evaluation, BOOL);
}

// src/evaluate/splat.ts
var SPLAT_ITEM = "*";
function evaluateSplat(evaluation, splat, outer) {
  const before2 = evaluation.faults.length;
  const source = evaluation.evaluate(splat.source, outer);
  if (evaluation.faults.length > before2) return makeUnknown();
  const result = splatOver(evaluation, splat, source, outer);
  const marks = source.marks & ~SNAPSHOT;
  const wasWalked = source.kind === "opaque" || source.kind === "tuple" || isSequence(source) && source.data.length > 0;
  return derived(result, splat, [source], wasWalked ? marks : marksOfUnknown(evaluation, marks));
}
function splatOver(evaluation, splat, source, outer) {
  const bind2 = (item) => ({
    name: SPLAT_ITEM,
    value: partOf(item, source, splat.source, ourMarks(source.marks) | source.marks & SNAPSHOT),
    outer
  });
  const each = (item) => evaluation.evaluate(splat.each, bind2(item));
  const typeAfter = (type2) => typeOf(each(source.kind === "opaque" ? makeOpaque(type2) : makeUnknown(type2)));
  if (source.kind === "tuple") return collect(evaluation, source.data, each, makeTuple, (types) => tupleOf(types));
  const type = typeOf(source);
  const isListLike3 = type.kind === "list" || type.kind === "set";
  if (source.kind === "null") {
    if (type.kind === "opaque") return makeOpaque();
    if (!isListLike3 && type.kind !== "tuple") return makeTuple([]);
    return fail(evaluation, { kind: "null-source", at: splat.source, expression: splat, value: source });
  }
  if (type.kind === "any") return makeUnknown();
  if (isSequence(source) && isListLike3) {
    if (source.data.length === 0) return makeList([], typeAfter(type.element));
    return collect(evaluation, source.data, each, asList, (types) => listOf(types[0]));
  }
  if (source.kind === "opaque") {
    evaluation.doubts++;
    if (isListLike3) return makeOpaque(listOf(typeAfter(type.element)));
    const instance = standInOf(source);
    const standIn = instance && trial(evaluation, splat.each, bind2(instance));
    return makeOpaque(SOME_SEQUENCE, standIn?.faults.length === 0 ? standIn.value : void 0);
  }
  if (source.kind === "unknown" && (type.kind === "opaque" || isPartlyOpaque(source))) return makeOpaque(SOME_SEQUENCE);
  if (source.kind === "unknown" && (isListLike3 || type.kind === "tuple")) {
    const result = type.kind === "tuple" ? tupleOf(type.elements.map(typeAfter)) : listOf(typeAfter(type.element));
    if (!evaluation.release.refinements) return makeUnknown(result);
    const { min: min2, max: max2 } = boundsOf(source);
    return refine(result, isListLike3 ? { notNull: true, min: min2, max: max2 } : { notNull: true });
  }
  const only = each(evaluation.release.unknownsKeepMarks ? withoutMarks(source, ENGINE_MARKS) : source);
  const mayBeNull = isUnseen(source) && !isNeverNull(source) && evaluation.release.splatOfUnknownIsUnknown;
  return mayBeNull ? makeUnknown() : makeTuple([only]);
}
function collect(evaluation, items, each, build, typeIfFailed) {
  const before2 = evaluation.faults.length;
  evaluation.spend(items.length * 4);
  const results = items.map(each);
  return evaluation.faults.length > before2 ? makeUnknown(typeIfFailed(results.map(typeOf))) : build(results);
}
function asList(items) {
  const element = typeOf(items[0]);
  if (items.every((item) => sameType(typeOf(item), element))) return makeList(items, element);
  return withMarks(makeOpaque(listOf(OPAQUE)), ourMarks(makeTuple(items).deep));
}

// src/evaluate/template.ts
var LONGEST_PREFIX = 128;
function evaluateTemplate(evaluation, template, bindings) {
  const inputs = [];
  let text = "";
  let marks = 0;
  let gap;
  let isUnknown2 = false;
  for (const part of template.parts) {
    if (part.kind === "string") {
      if (!gap) text += part.value;
      continue;
    }
    const given = evaluation.evaluate(part, bindings);
    inputs.push(given);
    marks |= given.marks & ~SNAPSHOT;
    const value = given.kind === "unknown" ? given : usable(evaluation, given, STRING, "interpolation", part, template);
    if (value?.kind === "unknown" || value?.kind === "opaque") {
      gap ??= value.kind;
      isUnknown2 ||= value.kind === "unknown";
    } else if (value && !gap) {
      checkStringLength(text.length + value.data.length);
      text += value.data;
    }
  }
  let result;
  if (!gap) {
    evaluation.spend(text.length >> 5);
    result = makeString(text);
  } else if (!isUnknown2) result = makeOpaque(STRING);
  else if (!evaluation.release.refinements) result = makeUnknown(STRING);
  else {
    const prefix = safePrefix(text.slice(0, LONGEST_PREFIX));
    result = makeUnknown(STRING, void 0, { notNull: true, prefix, isPartlyOpaque: gap === "opaque" });
  }
  return derived(result, template, inputs, marks);
}
function evaluateRepeat(evaluation, repeat, bindings) {
  const rounds = evaluation.evaluate(repeat.loop, bindings);
  const body = repeat.loop.value;
  const parts = isSequence(rounds) ? rounds.data.map((round2) => usable(evaluation, round2, STRING, "interpolation", body, repeat) ?? makeString("")) : [rounds];
  const marks = parts.reduce((all, part) => all | part.marks, rounds.marks);
  let result;
  if (parts.some((part) => part.kind === "unknown")) result = makeUnknown(STRING);
  else if (parts.some((part) => part.kind === "opaque")) result = makeOpaque(STRING);
  else {
    checkStringLength(parts.reduce((length2, part) => length2 + part.data.length, 0));
    result = makeString(parts.map((part) => part.data).join(""));
  }
  const kept = result.kind === "unknown" ? ourMarks(marks) | (isSequence(rounds) ? rounds.marks : 0) : marks;
  return derived(result, repeat, [rounds], kept);
}

// src/evaluate/evaluator.ts
var STEPS_WITH_FULL_HISTORY = 18e5;
var NO_INPUTS = [];
var EXPRESSION_COST = 4;
var MOST_CACHED_TEMPLATES = 500;
var templates = /* @__PURE__ */ new Map();
var Evaluator = class _Evaluator {
  constructor(shared, scope, templateDepth = 0) {
    this.shared = shared;
    this.scope = scope;
    this.templateDepth = templateDepth;
    this.faults = [];
    this.observations = [];
    this.doubts = 0;
    this.release = shared.release;
    this.pass = shared.name;
    this.files = scope.files;
  }
  spend(steps) {
    this.shared.spend(steps);
  }
  evaluate(expression, bindings) {
    this.shared.spend(EXPRESSION_COST);
    const value = this.evaluateKind(expression, bindings);
    const forgets = this.shared.steps > STEPS_WITH_FULL_HISTORY && value.origin && value.deep === 0;
    return forgets ? withOrigin(value, void 0) : value;
  }
  evaluateKind(expression, bindings) {
    switch (expression.kind) {
      case "string":
        return makeString(expression.value);
      case "attribute":
        return this.evaluateAttribute(expression, bindings);
      case "call":
        return evaluateCall(this, expression, bindings);
      case "constant":
        return expression.value === null ? derived(makeNull(), expression, NO_INPUTS) : makeBool(expression.value);
      case "number":
        return makeNumber(parseNum(expression.digits));
      case "name":
        return boundValue(bindings, expression.name) ?? this.undeclared();
      case "item":
        return boundValue(bindings, SPLAT_ITEM);
      case "index":
        return getIndex(
          this,
          expression,
          this.evaluate(expression.source, bindings),
          this.evaluate(expression.key, bindings)
        );
      case "object":
        return this.evaluateObject(expression, bindings);
      case "tuple":
        return derived(makeTuple(expression.items.map((item) => this.evaluate(item, bindings))), expression, NO_INPUTS);
      case "conditional":
        return evaluateConditional(this, expression, bindings);
      case "binary":
        return evaluateBinary(this, expression, bindings);
      case "unary":
        return evaluateUnary(this, expression, bindings);
      case "template":
        return evaluateTemplate(this, expression, bindings);
      case "repeat":
        return evaluateRepeat(this, expression, bindings);
      case "wrapped":
        return this.evaluate(expression.inner, bindings);
      case "for":
        return evaluateFor(this, expression, bindings);
      case "splat":
        return evaluateSplat(this, expression, bindings);
    }
  }
  /** Names are checked before evaluation, where nothing can hide the fault. Here they are only opaque. */
  undeclared() {
    this.doubts++;
    return makeOpaque();
  }
  evaluateAttribute(expression, bindings) {
    const { source, name } = expression;
    if (source.kind === "name") {
      const bound = boundValue(bindings, source.name);
      return bound ? getAttribute(this, expression, bound) : this.scope.resolve(source.name, name) ?? this.undeclared();
    }
    const reference = source.kind === "index" ? source.source : source;
    if (reference.kind === "attribute" && reference.source.kind === "name") {
      const root = reference.source.name;
      if (root === "module" && !boundValue(bindings, root)) {
        const call2 = this.scope.resolveCall(reference.name, name) ?? this.undeclared();
        const instance = source.kind === "index" ? getIndex(this, source, call2, this.evaluate(source.key, bindings)) : call2;
        return getAttribute(this, expression, instance);
      }
      if (reference === source && (root === "data" || root === "ephemeral" || root === "resource") && !boundValue(bindings, root)) {
        return this.scope.resolve(root === "resource" ? reference.name : `${root}.${reference.name}`, name) ?? this.undeclared();
      }
    }
    return getAttribute(this, expression, this.evaluate(source, bindings));
  }
  evaluateObject(literal2, bindings) {
    this.spend(EXPRESSION_COST);
    const entries = /* @__PURE__ */ new Map();
    let marks = 0;
    let keys2 = NO_INPUTS;
    for (const item of literal2.items) {
      const value = this.evaluate(item.value, bindings);
      if (item.key.kind === "string") {
        entries.set(item.key.value, value);
        continue;
      }
      if (item.key.kind !== "name" && staticPath(item.key) && !literal2.file.path.endsWith(".json")) {
        const message = "A key that is a reference needs parentheses, and one that is text with a dot needs quotes.";
        return fail(this, { kind: "malformed", at: item.key, message });
      }
      const key = usable(this, this.evaluate(item.key, bindings), STRING, "key", item.key, literal2) ?? makeUnknown(STRING);
      marks |= key.marks;
      if (key.kind === "string") entries.set(key.data, value);
      if (key.kind !== "string" || key.marks) keys2 = [...keys2, key];
    }
    if (keys2.some((key) => key.kind === "unknown")) return derived(makeUnknown(), literal2, keys2, ourMarks(marks));
    return derived(
      keys2.some((key) => key.kind === "opaque") ? makeOpaque() : makeObject(entries),
      literal2,
      keys2,
      marks
    );
  }
  render(name, text, variables) {
    if (this.templateDepth >= LIMITS.templateDepth)
      throw new LimitError(`templates include each other more than ${LIMITS.templateDepth} deep`);
    if (templates.size > MOST_CACHED_TEMPLATES) templates.clear();
    let parsed = templates.get(text);
    if (!parsed) templates.set(text, parsed = parseTemplate({ path: name, text }));
    if (parsed.problem?.pastLimit) throw new LimitError("a template nests too deeply");
    if (!parsed.tree) return { reason: "value", detail: "the template has a syntax error" };
    if (collectTraversals(parsed.tree, [...variables.keys()], []).length > 0) {
      return { reason: "value", detail: "the template uses a name that its variables lack", argument: 1 };
    }
    let bindings;
    for (const [variable, value] of variables) bindings = { name: variable, value, outer: bindings };
    const inner = new _Evaluator(this.shared, this.scope, this.templateDepth + 1);
    const result = inner.evaluate(parsed.tree, bindings);
    this.doubts += inner.doubts;
    const cause = inner.faults[0];
    return cause ? { reason: "value", detail: "an expression in the template fails", cause } : result;
  }
};

// src/simulate/settings.ts
function evaluateMuted(evaluation, expression, bindings) {
  const before2 = evaluation.faults.length;
  const value = evaluation.evaluate(expression, bindings);
  const result = evaluation.faults.length > before2 ? makeOpaque() : value;
  evaluation.onSetting?.(result);
  return result;
}

// src/simulate/conditions.ts
function checkConditions(frame, definition, blocks, bindings, standIn) {
  if (blocks.length === 0) return;
  frame.within(definition, standIn, (evaluation) => {
    for (const { body } of blocks) {
      const condition = body.attributes.get("condition")?.value;
      if (!condition) continue;
      const value = evaluateMuted(evaluation, condition, bindings);
      const message = body.attributes.get("error_message")?.value;
      if (message && message.kind !== "string" && evaluation.release.evaluatesErrorMessages)
        evaluation.evaluate(message, bindings);
      const verdict = value.kind === "unknown" ? value : usable(evaluation, value, BOOL, "condition", condition, condition);
      if (verdict?.data !== false) continue;
      frame.run.isRejected = true;
      frame.run.rejections.set(condition, frame.node.module);
    }
  });
}

// src/simulate/files.ts
var import_node_path2 = __toESM(require_node_path(), 1);
var NO_FILES = { read: () => void 0, exists: () => void 0, walk: () => void 0 };
function modulePath(run, { module }) {
  return import_node_path2.posix.relative(`/${run.tree.target.folder}`, `/${module.folder}`) || ".";
}
var remembered = /* @__PURE__ */ new WeakMap();
function once2({ tree }, key, work) {
  let results = remembered.get(tree);
  if (!results) remembered.set(tree, results = /* @__PURE__ */ new Map());
  if (!results.has(key)) results.set(key, work());
  return results.get(key);
}
function filesFor(run, node) {
  if (run.name === "validate") return NO_FILES;
  const { module } = node;
  const source = () => run.tree.workspace.filesOf(module);
  const locate2 = (path) => {
    if (/^([/\\~]|[a-z]:)/i.test(path)) return void 0;
    const found = import_node_path2.posix.join(run.tree.target.folder, path);
    return found === ".." || found.startsWith("../") ? void 0 : found.replace(/(.)\/$/, "$1");
  };
  const missed = () => void (module.remote || run.miss("file", module.folder));
  function read2(path) {
    try {
      const bytes = source().read(path);
      run.spend((bytes?.length ?? 0) >> 4);
      return bytes;
    } catch (error) {
      if (error instanceof LimitError) return void 0;
      throw error;
    }
  }
  function walk(folder, depth) {
    const entries = source().list(folder);
    run.spend(entries?.length ?? 0);
    return entries?.flatMap(({ name, kind, symlink }) => {
      if (kind === "file") return [name];
      const inner = depth > 1 && !symlink ? walk(import_node_path2.posix.join(folder, name), depth - 1) : void 0;
      return inner?.map((file) => `${name}/${file}`) ?? [];
    });
  }
  return {
    read(path) {
      const found = locate2(path);
      return (found === void 0 ? void 0 : once2(run, `read ${found}`, () => read2(found))) ?? missed();
    },
    exists(path) {
      const found = locate2(path);
      return found === void 0 ? void 0 : source().realPath(found) !== void 0 && !source().list(found);
    },
    walk(folder, depth) {
      const found = locate2(folder);
      return (found === void 0 ? void 0 : once2(run, `${depth} ${found}`, () => walk(found, depth))) ?? missed();
    }
  };
}

// src/simulate/variables.ts
var NO_NAMES = { files: NO_FILES, resolve: () => void 0, resolveCall: () => void 0 };
var SHORTHANDS = /* @__PURE__ */ new Map([
  ["list", listOf(ANY)],
  ["map", mapOf(ANY)]
]);
function readType(evaluation, variable) {
  const attribute = variable.type;
  if (!attribute) return { type: ANY };
  const { value } = attribute;
  if (value.kind === "string") {
    evaluation.faults.push({ kind: "quoted-type", at: value, attribute, variable: variable.block });
    return { type: value.value === "string" ? STRING : SHORTHANDS.get(value.value) ?? OPAQUE };
  }
  const shorthand = value.kind === "name" ? SHORTHANDS.get(value.name) : void 0;
  return shorthand ? { type: shorthand } : readConstraint(evaluation, value);
}
var declarations = /* @__PURE__ */ new WeakMap();
function declarationOf(pass, variable) {
  let declaration = declarations.get(variable.block);
  if (declaration?.release !== pass.release || declaration.variable.type !== variable.type || declaration.variable.default !== variable.default) {
    const evaluation = new Evaluator(pass, NO_NAMES);
    const constraint = readType(evaluation, variable);
    const at = variable.default;
    const given = at && evaluateMuted(evaluation, at.value, void 0);
    const fallback = at && given && conform(evaluation, variable, constraint, at, withOrigin(given, { kind: "default", at, inputs: [given] }));
    declarations.set(
      variable.block,
      declaration = {
        ...constraint,
        fallback,
        faults: evaluation.faults,
        observations: evaluation.observations,
        variable,
        release: pass.release
      }
    );
  }
  return declaration;
}
var marksOf = (variable) => (variable.sensitive ? SENSITIVE : 0) | (variable.ephemeral ? EPHEMERAL : 0);
function conform(evaluation, variable, { type, defaults }, attribute, value) {
  const declaration = variable.block;
  evaluation.spend(value.size >> 2);
  const converted = convert(withDefaults(value, defaults), type, {
    at: variable.type ?? declaration,
    onDrop: (name, from, to) => evaluation.observations.push({ kind: "dropped-attribute", at: attribute, name, from, to, declaration })
  });
  if (!isMismatch(converted)) return converted;
  const marked = withOrigin(value, value.origin, marksOf(variable));
  evaluation.faults.push({
    kind: "input",
    at: attribute.value,
    attribute,
    declaration,
    value: marked,
    wanted: type,
    mismatch: converted
  });
  return makeOpaque(type);
}
function receive(evaluation, variable, attribute, given) {
  const declaration = declarationOf(evaluation.shared, variable);
  const { type, fallback } = declaration;
  if (given.kind === "null" && !variable.nullable) {
    if (fallback) return fallback;
    evaluation.faults.push({
      kind: "input",
      at: attribute.value,
      attribute,
      declaration: variable.block,
      value: given,
      wanted: type,
      mismatch: void 0
    });
    return makeOpaque(type);
  }
  return conform(evaluation, variable, declaration, attribute, given);
}
function evaluateVariable(frame, definition) {
  const variable = definition.source;
  const at = variable.block;
  const { type, faults, observations } = declarationOf(frame.run, variable);
  let value;
  if (frame.run.name === "validate") {
    if (faults.length + observations.length > 0) {
      frame.within(definition, void 0, (evaluation) => {
        evaluation.faults.push(...faults);
        evaluation.observations.push(...observations);
      });
    }
    value = withOrigin(makeUnknown(withoutOptional(type)), { kind: "placeholder", at, inputs: [] }, marksOf(variable));
  } else {
    const given = frame.caller ? fromCaller(frame, variable) : fromEnvironment(frame, definition);
    value = withOrigin(
      given ?? makeOpaque(type),
      { kind: "variable", at, inputs: given ? [given] : [] },
      marksOf(variable)
    );
  }
  return {
    value: () => value,
    finish: () => checkConditions(frame, definition, variable.validations, void 0, void 0)
  };
}
function remember({ run }, variable, given) {
  if (!declarationOf(run, variable).type.hasAny) return;
  if (!run.received.get(variable)?.push(given)) run.received.set(variable, [given]);
}
function fromCaller(frame, variable) {
  const { frame: parent, definition, bindings, standIn } = frame.caller;
  const at = definition.source.arguments.get(variable.name);
  if (!at) return declarationOf(frame.run, variable).fallback;
  return parent.within(definition, standIn, (evaluation) => {
    const given = evaluateMuted(evaluation, at.value, bindings);
    remember(frame, variable, given);
    return receive(evaluation, variable, at, withOrigin(given, { kind: "argument", at, inputs: [given] }));
  });
}
function fromEnvironment(frame, definition) {
  const { run } = frame;
  const variable = definition.source;
  const { environment } = run.inputs;
  const declaration = declarationOf(run, variable);
  const made = run.inputs.arguments?.get(variable.name) ?? run.inputs.plan?.variables.get(variable.name);
  if (made) {
    const converted = convert(withDefaults(made, declaration.defaults), declaration.type, {
      at: variable.type ?? variable.block
    });
    if (!isMismatch(converted)) return converted;
    run.isRejected = true;
    return void 0;
  }
  const at = environment.values.get(variable.name);
  if (at) {
    return frame.within(definition, void 0, (evaluation) => {
      const given = evaluateLiteral(run, at.value);
      remember(frame, variable, given);
      return receive(evaluation, variable, at, withOrigin(given, { kind: "assignment", at, inputs: [given] }));
    });
  }
  if (declaration.fallback && !environment.opaqueInputs && !environment.opaqueVariables?.has(variable.name))
    return declaration.fallback;
  run.miss("variable", variable.name);
  return void 0;
}
var evaluateLiteral = (pass, expression) => evaluateMuted(new Evaluator(pass, NO_NAMES), expression, void 0);

// src/rules/support/surroundings.ts
var contains2 = (outer, inner) => outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
function moduleAt(tree, { file }) {
  for (const module of tree.nodes.keys()) if (module.files.includes(file)) return module;
  return void 0;
}
var byPosition = /* @__PURE__ */ new WeakMap();
function definitionAt(module, range2) {
  let files = byPosition.get(module);
  if (!files) {
    byPosition.set(module, files = /* @__PURE__ */ new Map());
    for (const definition of definitionsOf(module).ordered.toSorted((a, b) => a.range.start - b.range.start)) {
      if (!files.get(definition.range.file)?.push(definition)) files.set(definition.range.file, [definition]);
    }
  }
  const sorted = files.get(range2.file) ?? [];
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (sorted[middle].range.start <= range2.start) low = middle + 1;
    else high = middle;
  }
  const found = sorted[low - 1];
  return found && contains2(found.range, range2) ? found : void 0;
}
function variableOf(tree, block) {
  return block.type === "variable" ? moduleAt(tree, block)?.variables.get(block.labels[0] ?? "") : void 0;
}
function attributesIn(body) {
  return [...body.attributes.values(), ...body.blocks.flatMap((block) => attributesIn(block.body))];
}
function attributesOf({ range: range2 }) {
  return "body" in range2 ? attributesIn(range2.body) : [range2];
}
function ancestorsOf(tree, node) {
  const module = moduleAt(tree, node);
  const definition = module && definitionAt(module, node);
  const found = [];
  let current = definition && attributesOf(definition).find((attribute) => contains2(attribute, node))?.value;
  for (; current && current !== node; current = children(current).find((child) => contains2(child, node)))
    found.unshift(current);
  return found;
}

// src/rules/rewrites/references.ts
var isAccess = (node) => node.kind === "attribute" || node.kind === "index";
var keyOf = (step) => step.kind === "attribute" ? step.name : step.key.kind === "string" ? step.key.value : void 0;
var keyText = (step) => step.kind === "attribute" ? quote(step.name) : textOf(step.key);
function blockNamed(module, reference) {
  const text = textOf(reference);
  return text.startsWith("module.") ? module.calls.get(text.slice("module.".length)) : module.resources.get(text);
}
function hasAtMostOne(block) {
  const isSmall = (given) => {
    const count = unwrap(given);
    return count.kind === "conditional" ? isSmall(count.whenTrue) && isSmall(count.whenFalse) : /^[01]$/.test(textOf(count));
  };
  return !!block?.count && isSmall(block.count.value);
}
var MOST_HOPS = 20;
function literalOf(module, given, hops = 0) {
  const expression = unwrap(given);
  if (!isAccess(expression)) return expression;
  const { source } = expression;
  if (source.kind === "name") {
    const local = source.name === "local" && hops < MOST_HOPS ? module.locals.get(keyOf(expression) ?? "") : void 0;
    return local && literalOf(module, local.value, hops + 1);
  }
  const parent = literalOf(module, source, hops);
  const isPlain = parent?.kind === "object" && parent.items.every(({ key }) => key.kind === "string");
  return isPlain ? parent.items.findLast(({ key }) => key.kind === "string" && key.value === keyOf(expression))?.value : void 0;
}
function cannotFail(module, given) {
  const expression = unwrap(given);
  switch (expression.kind) {
    case "string":
    case "number":
    case "constant":
    case "name":
      return true;
    case "tuple":
      return expression.items.every((item) => cannotFail(module, item));
    case "object":
      return expression.items.every(({ key, value }) => key.kind === "string" && cannotFail(module, value));
    case "splat":
      return !!blockNamed(module, expression.source)?.count && /^(\[\*\]|\.\*)(\.[\w-]+)?$/.test(textOf(expression.each));
    case "attribute":
    case "index": {
      const { source } = expression;
      if (/^(var|local|each|count|path)\.[\w-]+$/.test(textOf(expression)) || blockNamed(module, expression))
        return true;
      const block = blockNamed(module, source);
      if (block) return expression.kind === "attribute" && !block.count && !block.forEach && !block.enabled;
      return source.kind !== "name" && literalOf(module, expression) !== void 0;
    }
    default:
      return isEmptyLiteral(expression);
  }
}
function elementOf2(collection) {
  return collection && isCollection(collection.type) ? { type: collection.type.element, defaults: collection.defaults?.element, isOptional: false } : void 0;
}
function dynamicAround(module, name) {
  const range2 = definitionAt(module, name)?.range;
  let found;
  let block = range2 && "body" in range2 ? range2 : void 0;
  while (block) {
    const inner = block.body.blocks.find((nested) => contains2(nested, name));
    if (inner && block.type === "dynamic" && iteratorOf(block) === name.name) found = block;
    block = inner;
  }
  return found;
}
function declaredOf(plan, given, hops = 0) {
  const expression = unwrap(given);
  const module = moduleAt(plan.tree, expression);
  if (!module || hops > MOST_HOPS) return void 0;
  const through = (source) => source && declaredOf(plan, source, hops + 1);
  if (expression.kind === "name") {
    const loop = ancestorsOf(plan.tree, expression).find(
      (node) => node.kind === "for" && node.valueName === expression.name && !contains2(node.collection, expression)
    );
    return loop?.kind === "for" ? elementOf2(through(loop.collection)) : void 0;
  }
  if (expression.kind === "conditional" && isEmptyLiteral(expression.whenFalse)) {
    const chosen = through(expression.whenTrue);
    return chosen && { ...chosen, isOptional: false };
  }
  if (expression.kind === "tuple" && expression.items.length === 1) {
    const only = through(expression.items[0]);
    return only && { type: listOf(only.type), defaults: { element: only.defaults }, isOptional: false };
  }
  if (!isAccess(expression)) return void 0;
  const [root, key] = [textOf(expression.source), keyOf(expression) ?? ""];
  if (root === "local") return through(module.locals.get(key)?.value);
  if (root === "each") {
    const source = definitionAt(module, expression)?.source;
    return key === "value" && source && "forEach" in source ? elementOf2(through(source.forEach?.value)) : void 0;
  }
  const dynamic2 = key === "value" && expression.source.kind === "name" ? dynamicAround(module, expression.source) : void 0;
  if (dynamic2) return elementOf2(through(dynamic2.body.attributes.get("for_each")?.value));
  if (root === "var") {
    const variable = module.variables.get(key);
    const declaration = variable && declarationOf(plan, variable);
    return declaration && { ...declaration, isOptional: declaration.fallback?.kind === "null" };
  }
  const parent = through(expression.source);
  if (parent?.type.kind !== "object") return elementOf2(parent);
  const type = parent.type.attributes.get(key);
  const isOptional2 = !!parent.type.optional?.has(key) && (parent.defaults?.values?.get(key)?.kind ?? "null") === "null";
  return type && { type, defaults: parent.defaults?.members?.get(key), isOptional: isOptional2 };
}
function stepsOf2(plan, reference) {
  const module = moduleAt(plan.tree, reference);
  const steps = [];
  let base = unwrap(reference);
  for (; isAccess(base) && !cannotFail(module, base); base = base.source) {
    const parent = declaredOf(plan, base.source);
    const isPosition = base.kind === "index" && (base.key.kind === "number" || textOf(base.key) === "count.index" || parent?.type.kind === "list" || !!blockNamed(module, base.source)?.count);
    const isDeclared = parent?.type.kind === "object" && parent.type.attributes.has(keyOf(base) ?? "") || base.kind === "attribute" && base.source.kind === "index" && !!blockNamed(module, base.source.source);
    steps.unshift({ access: base, parent, risk: isPosition ? "position" : isDeclared ? "none" : "key" });
  }
  return { base, steps };
}
function stepsInside(plan, expression) {
  const steps = [];
  visit(expression, (node, parent) => {
    const isLazy = parent?.kind === "for" && node !== parent.collection || parent?.kind === "conditional" && node !== parent.condition || parent?.kind === "splat" && node === parent.each;
    if (isLazy || node.kind === "call" && (node.name === "try" || node.name === "can")) return false;
    if (isAccess(node) && !(parent && isAccess(parent) && parent.source === node))
      steps.unshift(...stepsOf2(plan, node).steps);
    return void 0;
  });
  return steps;
}
var needsGuard = ({ risk, parent }) => risk === "position" || !!parent?.isOptional;

// src/rules/rewrites/conversions.ts
var isListLike = ({ kind }) => kind === "list" || kind === "set" || kind === "tuple";
var isMapLike = ({ kind }) => kind === "map" || kind === "object";
function identifierOf({ name, value: given }, value, wanted) {
  const type = typeOf(value);
  if (wanted !== STRING || type.kind !== "object" || !(value.marks & SNAPSHOT) || !isAccess(unwrap(given))) return [];
  const attribute = [/(arn|name|self_link)$/.exec(name)?.[0], "id"].find((one2) => one2 && type.attributes.has(one2));
  const caution = "Check that this is the attribute that the argument takes.";
  return attribute ? [{ description: `Pass its \`${attribute}\``, edits: [after(given, `.${attribute}`)], caution }] : [];
}
function conversions(given, value, wanted, { path, from, to }) {
  const expression = unwrap(given);
  const type = typeOf(value);
  const rewrites8 = [];
  const add2 = (description, edits, caution) => void rewrites8.push({ description, edits, caution });
  if (isEmptyLiteral(expression) && isListLike(type) !== isListLike(wanted) && !isPrimitive(wanted)) {
    add2(`Write an empty ${isListLike(wanted) ? "list" : "map"}`, [
      replace(expression, isListLike(wanted) ? "[]" : "{}")
    ]);
  } else if (isListLike(wanted) && isListLike(type) && isListLike(from) && !isListLike(to) && path.length <= 1) {
    const only = expression.kind === "tuple" && expression.items.length === 1 ? expression.items[0] : void 0;
    if (only)
      add2(
        "It is already a list, so it needs no brackets",
        keepOnly(expression, only),
        "It fails for a value that is not a list."
      );
    add2("`flatten()` makes one list of them all", callOn("flatten", given));
  } else if (isListLike(wanted) && !isListLike(type)) {
    const element = memberTypes(wanted)[0];
    if (isPrimitive(type) || element && isMapLike(element)) {
      add2(
        "Put it in a list",
        surround(given, "[", "]"),
        "It becomes a list of one, even if it holds several items in one string."
      );
    }
    if (isMapLike(type)) add2("Pass the map's values", callOn("values", given), "The keys are left out.");
  } else if (isPrimitive(wanted) && isListLike(type)) {
    const only = expression.kind === "tuple" && expression.items.length === 1 ? expression.items[0] : void 0;
    if (only) add2("Pass the value without brackets", keepOnly(expression, only));
    else
      add2(
        "`one()` takes the only element",
        callOn("one", given),
        "It gives null for an empty list, and fails on a longer one."
      );
  }
  if (to.kind === "bool" && expression.kind === "number" && /^[01]$/.test(expression.digits)) {
    add2("Write it as a bool", [replace(expression, expression.digits === "1" ? "true" : "false")]);
  }
  return rewrites8;
}

// src/rules/rewrites/guards.ts
function asConditional({ plan }, logic) {
  const { operator } = logic;
  const isLink = (node) => node?.kind === "binary" && node.operator === operator;
  const ancestors = ancestorsOf(plan.tree, logic);
  let chain = logic;
  for (let next = ancestors[0]; isLink(next); next = ancestors[0]) chain = ancestors.shift();
  const gaps = [];
  for (let link = chain; isLink(link); link = link.left)
    gaps.unshift(span(link, link.left.end, link.right.start));
  const isAnd = operator === "&&";
  const middles = gaps.map((gap, index2) => {
    const text = textOf(gap).replace(operator, isAnd ? "?" : "? true :");
    return replace(gap, isAnd && index2 < gaps.length - 1 ? `${text}(` : text);
  });
  const [open, close] = fitted("", ancestors[0]) === "" ? ["", ""] : ["(", ")"];
  const fallbacks = isAnd ? gaps.map(() => " : false").join(")") : "";
  return {
    description: `In ${plan.release.name}, \`${operator}\` evaluates both sides. A conditional uses only the side that it needs`,
    edits: [before(chain, open), ...middles, after(chain, fallbacks + close)],
    isEquivalent: true
  };
}
var isLogic = (node) => "operator" in node && (node.operator === "&&" || node.operator === "||");
function workingGuards(scene) {
  const { at } = scene.event;
  if (scene.plan.release.shortCircuits) return [];
  const guards = ancestorsOf(scene.plan.tree, at).filter(isLogic);
  return guards.filter(({ right }) => contains2(right, at)).map((logic) => asConditional(scene, logic));
}
function defaultForNull({ plan }, given) {
  const call2 = unwrap(given);
  if (call2.kind !== "call" || call2.file.remote || call2.args.length !== { try: 2, lookup: 3 }[call2.name]) return [];
  const [source, key, fallback] = [call2.args[0], call2.args[1], call2.args.at(-1)];
  const explanation = `\`${call2.name}()\` uses its default only for a missing attribute, and this one is there, as null.`;
  const description = `${explanation} \`coalesce()\` replaces a null`;
  const caution = "A null, or an empty string, now takes the default.";
  const parent = call2.name === "lookup" ? declaredOf(plan, source)?.type : void 0;
  const isDeclared = parent ? parent.kind === "object" && key.kind === "string" && isIdentifier(key.value) && parent.attributes.has(key.value) : call2.name === "try" && stepsInside(plan, source).every((step) => step.risk === "none" && !needsGuard(step));
  const value = !isDeclared ? textOf(call2) : parent && key.kind === "string" ? `${textOf(source)}.${key.value}` : operand(source);
  const test2 = fitted(`${value} != null ? ${value} : ${operand(fallback)}`, ancestorsOf(plan.tree, call2)[0]);
  return [
    {
      description,
      caution,
      edits: isDeclared && !parent ? rename(call2, "try", "coalesce") : [replace(call2, `coalesce(${value}, ${textOf(fallback)})`)]
    },
    {
      description: `${explanation} A conditional replaces a null`,
      caution: "A null now takes the default.",
      edits: [replace(call2, test2)]
    }
  ];
}
function lookupForTry(given) {
  const call2 = unwrap(given);
  if (call2.kind !== "call" || call2.name !== "try" || call2.args.length !== 3) return [];
  const edits = rename(call2, "try", "lookup");
  return [
    {
      description: "`lookup()` is the function that takes a map, a key and a default",
      edits,
      caution: "It gives the entry, where `try()` gave the whole map."
    }
  ];
}

// src/rules/argument-type.ts
var argumentType = {
  id: "argument-type",
  summary: "A value does not convert to the type of a resource's argument",
  manual: {
    why: "Each argument has a type in the provider's schema. Numbers, bools and strings convert to each other, and a set fills a list, but a string is never a list, a list inside a list is not flattened, and a whole resource is not its id.",
    bad: `resource "random_shuffle" "zones" {
  input = "eu-west-1a"
}`,
    good: `resource "random_shuffle" "zones" {
  input = ["eu-west-1a"]
}`
  },
  explain({ event }) {
    if (event.kind !== "argument") return void 0;
    const { at, attribute, value, wanted, mismatch } = event;
    const isResource = value.marks & SNAPSHOT && typeOf(value).kind === "object";
    return {
      at,
      problem: `${code(attribute.name)} needs ${describeType(wanted)}`,
      diagnostic: "Incorrect attribute value type",
      cause: explainMismatch(nameOf(attribute.value, "the value"), value, mismatch),
      advice: isResource ? "Pass one of its attributes, such as `id`." : `Give it ${describeType(wanted)}.`,
      culprits: [value],
      dependsOnContent: mismatch.reason === "text",
      trace: () => stepsTo(value),
      rewrites: () => [
        ...lookupForTry(attribute.value),
        ...identifierOf(attribute, value, wanted),
        ...conversions(attribute.value, value, wanted, mismatch)
      ]
    };
  }
};

// src/rules/rewrites/arms.ts
var isMapLike2 = (value) => ["map", "object"].includes(typeOf(value).kind);
var isListLike2 = (value) => ["list", "set", "tuple"].includes(typeOf(value).kind);
function negated(condition) {
  const inner = unwrap(condition);
  if (inner.kind === "unary" && inner.operator === "!") return textOf(inner.operand);
  if (inner.kind !== "binary" || inner.operator !== "==" && inner.operator !== "!=") return `!${operand(condition)}`;
  return `${textOf(inner.left)} ${inner.operator === "==" ? "!=" : "=="} ${textOf(inner.right)}`;
}
var pathsIn = (expression) => collectTraversals(expression, [], []).map(({ root, steps }) => `${textOf(steps.at(-1) ?? root)}.`);
function isShielded({ plan }, { condition }, arm) {
  const tested = pathsIn(condition);
  const isTested = pathsIn(arm).some(
    (path) => tested.some((other) => path.replaceAll("[", ".").startsWith(other) || other.startsWith(path))
  );
  return isTested || !!declaredOf(plan, arm)?.isOptional || stepsInside(plan, arm).some((step) => needsGuard(step) || step.access.kind === "index");
}
function filtered(scene, conditional, full, empty, value) {
  const { condition, whenTrue } = conditional;
  if (!isMapLike2(value) && !isListLike2(value)) return [];
  const caution = "Its elements are no longer converted to one type.";
  const test2 = full === whenTrue ? textOf(condition) : negated(condition);
  if (isShielded(scene, conditional, full) || test2.includes("\n")) {
    return isMapLike2(value) ? [
      {
        description: "`null` takes the type of the other arm, and `merge()` makes an empty map of it",
        edits: [...surround(conditional, "merge({}, ", ")"), replace(empty, "null")],
        caution
      }
    ] : [
      {
        description: "A list of one needs no common type, and `concat()` unpacks it",
        edits: [
          before(conditional, "concat([], ("),
          ...surround(full, "[", "]"),
          replace(empty, "[]"),
          after(conditional, ")...)")
        ],
        caution
      }
    ];
  }
  const [key, item] = [freshName("key", conditional), freshName("value", conditional)];
  const edits = isMapLike2(value) ? keepOnly(conditional, full, `{ for ${key}, ${item} in `, ` : ${key} => ${item} if ${test2} }`) : keepOnly(conditional, full, `[for ${item} in `, ` : ${item} if ${test2}]`);
  return [
    {
      description: "A `for` with an `if` needs no common type",
      edits,
      caution: `The collection is now evaluated whatever the condition, so it must never be null. ${caution}`
    }
  ];
}
function withSharedStart({ condition, whenTrue, whenFalse, ...conditional }) {
  const [yes, no] = [whenTrue, whenFalse].map((arm) => arm.kind === "tuple" ? arm.items.map(textOf) : []);
  const shared = yes.length < no.length ? yes : no;
  if (shared.length === 0 || shared.some((_, index2) => yes[index2] !== no[index2])) return [];
  const list2 = (items) => `[${items.join(", ")}]`;
  const choice = `${textOf(condition)} ? ${list2(yes.slice(shared.length))} : ${list2(no.slice(shared.length))}`;
  return [
    {
      description: "Keep what both arms share out of the conditional",
      edits: [replace(conditional, `concat(${list2(shared)}, ${choice})`)],
      caution: "The shared elements are no longer converted to the type of the others."
    }
  ];
}
function padded3(conditional, arms) {
  const literals = [unwrap(conditional.whenTrue), unwrap(conditional.whenFalse)];
  const edits = literals.map((literal2, side) => {
    const [own, other] = [arms[side], arms[1 - side]];
    if (own.kind !== "object" || other.kind !== "object" || !isPrintable(other)) return void 0;
    const lacking = [...other.data.keys()].filter((name) => !own.data.has(name)).map((name) => `${printKey(name)} = null`);
    const last = literal2.kind === "object" ? literal2.items.at(-1) : void 0;
    if (lacking.length === 0) return [];
    if (!last) return void 0;
    const indent2 = /\n[ \t]*$/.exec(literal2.file.text.slice(literal2.start, last.key.start))?.[0];
    const lineEnd = last.value.end + literal2.file.text.slice(last.value.end, literal2.end).search(/\r?\n|\s*\}$/);
    return [
      indent2 ? after({ ...literal2, end: lineEnd }, lacking.map((line) => indent2 + line).join("")) : after(last.value, `, ${lacking.join(", ")}`)
    ];
  });
  if (!edits[0] || !edits[1] || edits.flat().length === 0) return [];
  const caution = "The result now has these attributes, as null, where it lacked them.";
  return [{ description: "Give both arms the same attributes", edits: [...edits[0], ...edits[1]], caution }];
}
function isRecord({ plan }, arm, value) {
  const type = typeOf(value);
  if (type.kind !== "object") return false;
  const isDeclared = value.kind !== "object" || declaredOf(plan, arm)?.type.kind === "object";
  return isDeclared || new Set(memberTypes(type).map(({ kind }) => kind)).size > 1;
}
function armRewrites(scene, { expression, whenTrue, whenFalse }) {
  const sides = [
    { arm: expression.whenTrue, value: whenTrue, other: expression.whenFalse, otherValue: whenFalse },
    { arm: expression.whenFalse, value: whenFalse, other: expression.whenTrue, otherValue: whenTrue }
  ];
  const parent = ancestorsOf(scene.plan.tree, expression).find((node) => node.kind !== "wrapped");
  const rewrites8 = withSharedStart(expression);
  for (const { arm, value, other, otherValue } of sides) {
    if (!isEmptyLiteral(other)) continue;
    if (isListLike2(otherValue) && isRecord(scene, arm, value)) {
      const caution = "That arm now gives a list of one.";
      return [{ description: "Put the object in a list, like the other arm", edits: surround(arm, "[", "]"), caution }];
    }
    if (isMapLike2(value) !== isMapLike2(otherValue) && (isMapLike2(value) || isListLike2(value))) {
      const empty = isMapLike2(value) ? "{}" : "[]";
      rewrites8.push({
        description: `Write the empty arm as \`${empty}\`, like the other`,
        edits: [replace(other, empty)]
      });
    }
    if (parent?.kind === "call" && parent.name === "merge" && isMapLike2(value)) {
      const caution = "Where the arms did have a common type, the values are no longer converted to it.";
      rewrites8.push({
        description: "`null` takes the type of the other arm, and `merge()` skips it",
        edits: [replace(other, "null")],
        caution,
        isSafeForSeenValues: true
      });
    }
    rewrites8.push(...filtered(scene, expression, arm, other, value));
  }
  for (const { arm, value, otherValue } of sides) {
    if (isListLike2(otherValue) && typeOf(value).kind === "string" && !isEmptyLiteral(arm)) {
      rewrites8.push({
        description: "Put the single value in a list",
        edits: [replace(arm, `[${textOf(arm)}]`)],
        caution: "That arm now gives a list of one."
      });
    }
    const isListable = value.kind === "tuple" && !isMismatch(convert(value, listOf(ANY)));
    if (isListable && typeOf(otherValue).kind === "tuple" && !isEmptyLiteral(arm)) {
      rewrites8.push({
        description: "Make the arm a list",
        edits: callOn("tolist", arm),
        caution: "Its elements are converted to one type."
      });
    }
  }
  return [...rewrites8, ...padded3(expression, [whenTrue, whenFalse]), ...pickedFromPair(scene, expression)];
}
function pickedFromPair(scene, conditional) {
  const { condition, whenTrue, whenFalse } = conditional;
  const isStructure = [whenTrue, whenFalse].some(
    (arm) => !["string", "number", "constant", "template"].includes(unwrap(arm).kind)
  );
  const mayFail = (arm) => stepsInside(scene.plan, arm).length > 0 && isShielded(scene, conditional, arm);
  if (!isStructure || mayFail(whenTrue) || mayFail(whenFalse)) return [];
  const text = `[${textOf(whenTrue)}, ${textOf(whenFalse)}][${textOf(condition)} ? 0 : 1]`;
  const caution = "Both arms are now evaluated whatever the condition, and neither is converted.";
  return [
    {
      description: "Pick from a pair, whose two values may differ in type",
      edits: [replace(conditional, text)],
      caution
    }
  ];
}

// src/rules/support/clash.ts
var MOST_COMPARED = 300;
function membersOf2({ side, path, type }) {
  if (type.kind === "object")
    return [...type.attributes].map(([name, member]) => ({ side, path: [...path, name], type: member }));
  if (type.kind === "tuple")
    return type.elements.map((member, index2) => ({ side, path: [...path, index2], type: member }));
  return isCollection(type) ? [{ side, path, type: type.element }] : [];
}
function familyOf({ kind }) {
  return kind === "object" || kind === "map" ? "mapping" : kind === "list" || kind === "set" || kind === "tuple" ? "sequence" : "primitive";
}
function findClash(given, uneven) {
  const parts = given.filter(({ type }) => type.kind !== "any" && type.kind !== "opaque").slice(0, MOST_COMPARED);
  const [first] = parts;
  if (!first || unify(parts.map(({ type }) => type))) return void 0;
  const stranger = parts.find(({ type }) => familyOf(type) !== familyOf(first.type));
  if (stranger || familyOf(first.type) === "primitive") {
    return { parts: [first, stranger ?? parts.find(({ type }) => type !== first.type)], uneven };
  }
  const members = parts.map(membersOf2);
  const names = members.map((list2) => list2.map(({ path }) => path.at(-1)));
  const odd = names.flat().find((name) => !names.every((list2) => list2.includes(name)));
  if (odd !== void 0 || parts.some(({ type }) => isCollection(type))) {
    return findClash(members.flat(), typeof odd === "string" ? odd : uneven);
  }
  for (const name of names[0]) {
    const clash = findClash(
      members.flatMap((list2) => list2.filter(({ path }) => path.at(-1) === name)),
      uneven
    );
    if (clash) return clash;
  }
  return void 0;
}
var clashBetween = (types) => findClash(types.map((type, side) => ({ side, path: [], type })));

// src/rules/conditional-types.ts
function causeOf({ whenTrue, whenFalse, mismatch }) {
  const clash = clashBetween([typeOf(whenTrue), typeOf(whenFalse)]);
  if (!clash) {
    return mismatch && isPrintable(whenTrue) && isPrintable(whenFalse) ? explainMismatch("the chosen arm", whenTrue, mismatch) : "Terraform converts both arms to one type, and finds none.";
  }
  const canName = isPrintable(whenTrue) && isPrintable(whenFalse);
  const place = ({ side, path }) => `${path.length === 0 ? "" : canName ? `${code(printPath(path))} in ` : "a part of "}the ${side === 0 ? "true" : "false"} arm`;
  const [first, second] = clash.parts;
  const contrast = `${place(first)} is ${describeType(first.type)}, and ${place(second)} is ${describeType(second.type)}.`;
  if (clash.uneven === void 0) return capitalised(contrast);
  const attribute = canName ? code(clash.uneven) : "the same attributes";
  return `Not all of the objects have ${attribute}, so Terraform tries to make maps of them, whose values share one type. But ${contrast}`;
}
var conditionalTypes = {
  id: "conditional-types",
  summary: "The arms of a conditional have no common type",
  manual: {
    why: "Terraform converts both arms to one type, whichever is chosen. Objects with different attributes can only become maps, and then all their values must share a type: a string beside a list does not. Use `null` for the empty arm, filter with `for ... if`, or give both arms the same attributes.",
    bad: `variable "backups" {
  type    = bool
  default = true
}

output "settings" {
  value = merge({ engine = "postgres" }, var.backups ? { window = "02:00", copy_to = ["eu"] } : {})
}`,
    good: `variable "backups" {
  type    = bool
  default = true
}

output "settings" {
  value = merge({ engine = "postgres" }, var.backups ? { window = "02:00", copy_to = ["eu"] } : null)
}`
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind !== "arm-types") return void 0;
    return {
      at: fault.at,
      problem: "The arms of this conditional have no common type",
      diagnostic: "Inconsistent conditional result types",
      cause: causeOf(fault),
      advice: "Give both arms the same shape, or build the value with `merge()`, `concat()` or `for ... if`.",
      culprits: [fault.whenTrue, fault.whenFalse],
      trace: () => stepsTo(fault.whenTrue, fault.whenFalse),
      rewrites: () => armRewrites(scene, fault)
    };
  }
};

// src/rules/support/fixed-type.ts
var DEEPEST = 40;
function passesMembersOn({ origin }) {
  if (origin?.kind === "local") return passesMembersOn(origin.inputs[0]);
  if (origin?.kind !== "expression" || origin.at.kind !== "for") return !origin;
  const value = unwrap(origin.at.value);
  return value.kind === "name" && value.name === origin.at.valueName && !origin.at.groups;
}
function hasOneType({ at, inputs: [member, container2] }) {
  if (container2.kind !== "object") return container2.kind !== "tuple";
  const name = at.kind === "attribute" ? at.name : at.kind === "index" && at.key.kind === "string" ? at.key.value : "";
  return container2.data.get(name) === member;
}
function hasFixedType(plan, value, depth = 0) {
  const { origin } = value;
  if (!origin || depth > DEEPEST) return false;
  const fixed = (input) => !!input && hasFixedType(plan, input, depth + 1);
  switch (origin.kind) {
    case "placeholder":
    case "resource":
    case "deferred":
      return true;
    case "variable": {
      const variable = variableOf(plan.tree, origin.at);
      return !!variable && !declarationOf(plan, variable).type.hasAny;
    }
    case "local":
    case "output":
      return fixed(origin.inputs[0]);
    case "part":
      return hasOneType(origin) && fixed(origin.inputs[1]) || passesMembersOn(origin.inputs[1]) && origin.inputs[1].origin !== origin && fixed(origin.inputs[0]);
    case "call":
      return typeOf(value).kind === "set" && /^(toset|fileset|set[a-z]+)$/.test(origin.at.name);
    case "conditional": {
      const arms = origin.inputs.slice(1).filter((arm) => arm.kind !== "null" && !isSurelyEmpty(arm));
      return arms.length === 1 && fixed(arms[0]);
    }
    case "expression":
      return (value.kind === "opaque" || value.kind === "unknown") && origin.at.kind !== "for" && fixed(origin.inputs[0]);
    default:
      return false;
  }
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/rules/support/near-miss.ts
function nearMiss(name, candidates) {
  const plain = (text) => text.toLowerCase().replace(/[-_]/g, "");
  const last = plain(name.slice(name.lastIndexOf(".") + 1));
  const allowed = last.length < 4 ? 0 : last.length < 6 ? 1 : 2;
  let best = [];
  let least = allowed;
  for (const candidate of candidates) {
    const gap = distance(plain(name), plain(candidate));
    if (gap < least) [best, least] = [[candidate], gap];
    else if (gap === least) best.push(candidate);
  }
  const withoutSerial = (text) => text.replace(/\d+|(?<=[-_])[a-z]$/g, "");
  return best.length === 1 && withoutSerial(best[0]) !== withoutSerial(name) ? best[0] : void 0;
}

// src/rules/dead-try.ts
var CAUTION = "The first choice can now succeed, which may change the plan.";
function whyDead({ plan }, fault) {
  const isElement = fault.kind === "call" && fault.expression.name === "element";
  const isRead = fault.kind === "set-index" || fault.kind === "missing-key" || fault.kind === "not-indexable";
  const [collection, source] = isElement ? [fault.args[0], fault.expression.args[0]] : isRead ? [fault.collection, fault.expression.source] : [];
  if (!collection || !source || !hasFixedType(plan, collection)) return void 0;
  const subject = capitalised(nameOf(source));
  const type = typeOf(collection);
  if (type.kind === "set" && fault.kind !== "not-indexable") {
    const rewrites9 = [{ description: "Make a list of it", edits: callOn("tolist", source), caution: CAUTION }];
    return { collection, cause: `${subject} is a set, which can't be indexed.${typeSource(collection)}`, rewrites: rewrites9 };
  }
  if (!isRead || collection.marks & SNAPSHOT) return void 0;
  const { expression } = fault;
  if (fault.kind === "not-indexable")
    return {
      collection,
      cause: `${subject} is ${describe(collection)}, which has no such part.${typeSource(collection)}`,
      rewrites: []
    };
  const isWritten = expression.kind === "attribute" || expression.key.kind === "string";
  if (type.kind !== "object" || fault.key.kind !== "string" || !isWritten) return void 0;
  const name = fault.key.data;
  const meant = nearMiss(name, type.attributes.keys());
  const rewrites8 = meant ? [{ description: `Write ${code(meant)}`, edits: rename(expression, name, meant, true), caution: CAUTION }] : [];
  return {
    collection,
    cause: `${subject} has no attribute ${code(name)}${meant ? `, but it has ${code(meant)}` : ""}.${typeSource(collection)}`,
    rewrites: rewrites8
  };
}
function explainAttempt(scene, { at, call: call2, cause: fault }) {
  const dead = at === call2.args[0] ? whyDead(scene, fault) : void 0;
  if (!dead) return void 0;
  const hasOtherChoice = call2.args.length > 2;
  return {
    at,
    // The attributes that one object lacks are all mended in its type.
    sharedCause: dead.rewrites.length > 0 || !("expression" in fault) || !("source" in fault.expression) ? textOf(fault.at) : `${scene.definition.key} ${textOf(fault.expression.source)}`,
    severity: hasOtherChoice ? "note" : "warning",
    problem: call2.name === "can" ? "This `can()` is always false" : "The first choice of this `try()` can never succeed",
    cause: `${dead.cause} ${call2.name === "can" ? "`can()` hides the error." : "`try()` hides the error, and always gives the fallback."}`,
    advice: "Correct the expression or the type, or use the fallback alone.",
    culprits: [dead.collection],
    trace: () => stepsTo(dead.collection),
    rewrites: () => dead.rewrites
  };
}
function explainLookup({ plan }, { at, args: [source, key] }) {
  const written2 = at.args[1];
  if (source?.type?.kind !== "object" || key?.kind !== "string" || written2?.kind !== "string" || source.marks & SNAPSHOT)
    return void 0;
  const meant = hasFixedType(plan, source) && nearMiss(key.data, source.type.attributes.keys());
  if (!meant) return void 0;
  return {
    at,
    severity: "warning",
    problem: "This `lookup()` always gives its default",
    cause: `${capitalised(nameOf(at.args[0]))} has no attribute ${code(key.data)}, but it has ${code(meant)}.${typeSource(source)}`,
    advice: "Correct the name.",
    culprits: [source],
    trace: () => stepsTo(source),
    rewrites: () => [
      {
        description: `Write ${code(meant)}`,
        edits: rename(written2, key.data, meant),
        caution: "It now gives the attribute, null included, which may change the plan."
      }
    ]
  };
}
function explainLookalike({ at, args: [first] }) {
  const rewrites8 = lookupForTry(at);
  if (!first || rewrites8.length === 0 || !["object", "map", "any", "opaque"].includes(typeOf(first).kind))
    return void 0;
  return {
    at,
    severity: "warning",
    problem: "This `try()` is written like `lookup()`",
    cause: `\`try()\` gives the first of its arguments that works. The first does, so the result is all of ${nameOf(at.args[0], "the first")}, never one entry.`,
    advice: "Write `lookup()`.",
    culprits: [],
    trace: () => [],
    rewrites: () => rewrites8
  };
}
var deadTry = {
  id: "dead-try",
  summary: "A `try()` whose first choice can never succeed, or that was written for `lookup()`",
  manual: {
    why: '`try()` hides every error, including those that a declared type makes certain: an index on a set, or an attribute that the type does not have. The fallback then always wins. `try(map, "key", default)` is a slip for `lookup()`, and gives the whole map.',
    bad: `variable "keys" {
  type    = set(string)
  default = ["key-payments"]
}

output "key" {
  value = try(var.keys[0], "provider-managed")
}`,
    good: `variable "keys" {
  type    = set(string)
  default = ["key-payments"]
}

output "key" {
  value = try(tolist(var.keys)[0], "provider-managed")
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "failed-attempt") return explainAttempt(scene, event);
    if (event.kind === "watched-call" && event.at.name === "lookup") return explainLookup(scene, event);
    if (event.kind === "watched-call" && event.at.name === "try") return explainLookalike(event);
    if (event.kind !== "try-exhausted") return void 0;
    const values = event.causes.flatMap(
      (cause) => "collection" in cause ? [cause.collection, ..."key" in cause ? [cause.key] : []] : "value" in cause ? [cause.value] : "args" in cause ? cause.args : []
    );
    return {
      at: event.at,
      problem: "No choice of this `try()` succeeds",
      diagnostic: "Error in function call",
      cause: "Each of its arguments fails, the last included.",
      advice: "End it with a value that can't fail.",
      culprits: values,
      dependsOnContent: true,
      trace: () => [...stepsTo(...values), ...event.causes.map(({ at }) => ({ message: "This choice fails", at }))]
    };
  }
};

// src/rules/support/unknown-keys.ts
function diagnosticOf({ attribute, block }) {
  if (block.type === "dynamic") return "Invalid dynamic for_each value";
  return `Invalid ${attribute.name === "id" ? "import id" : attribute.name} argument`;
}
function unknownKeys({ event: fault }) {
  if (fault.kind !== "repetition" || fault.problem !== "unknown") return void 0;
  const links = unknownTrail(fault.value);
  const { name } = fault.attribute;
  return {
    fault,
    links,
    subject: name === "for_each" ? "these keys" : name === "count" ? "this count" : `this \`${name}\``,
    shared: { at: fault.at, diagnostic: diagnosticOf(fault), culprits: [fault.value], trace: () => stepsOf(links) }
  };
}
function hidingTry(links) {
  const hiding = links.filter(
    ({ origin }) => origin.kind === "hidden" && (origin.inputs[0].kind !== "unknown" || origin.at.name === "can")
  );
  return findLink(hiding.toReversed(), "hidden");
}
function needlessWait(links) {
  const link = findLink(links.slice(-1), "deferred");
  const wait = link?.origin.waitsOn.find(({ exists }) => !exists) ?? link?.origin.waitsOn[0];
  return link && wait && { link, wait };
}

// src/rules/deferred-data-source.ts
var deferredDataSource = {
  id: "deferred-data-source",
  summary: "`depends_on` or a pending resource delays a data source that `for_each` or `count` needs",
  manual: {
    why: "Terraform reads a data source during the plan, unless it depends on a resource that the plan changes. `depends_on` makes such a dependency, and on a module call it does so for every data source inside. So does a direct reference to a resource, even to an argument that is known. The result is then unknown until apply.",
    bad: `resource "terraform_data" "bootstrap" {}

data "local_file" "teams" {
  filename   = "teams.json"
  depends_on = [terraform_data.bootstrap]
}

resource "terraform_data" "team" {
  for_each = jsondecode(data.local_file.teams.content)
}`,
    good: `resource "terraform_data" "bootstrap" {}

data "local_file" "teams" {
  filename = "teams.json"
}

resource "terraform_data" "team" {
  for_each   = jsondecode(data.local_file.teams.content)
  depends_on = [terraform_data.bootstrap]
}`
  },
  explain(scene) {
    const keys2 = unknownKeys(scene);
    const deferral = keys2 && needlessWait(keys2.links);
    if (!keys2 || !deferral) return void 0;
    const { link, wait } = deferral;
    const data2 = link.origin.at.file.remote ? "a data source in a remote module" : code(addressOf(link.origin.at));
    const isExplicit = wait.through === "depends_on";
    const isIndirect = !contains2(link.origin.at, wait.at);
    const tie = isExplicit ? `A \`depends_on\` ${placeOf(wait.at)} ties ${data2} to` : isIndirect ? `With a \`precondition\` or \`postcondition\`, a data source waits even for what it reaches through locals ${placeOf(wait.at)}, such as` : `The data source refers directly ${placeOf(wait.at)} to`;
    return {
      ...keys2.shared,
      anchor: wait.at,
      // Many callers that each have the `depends_on` are one problem with the module.
      sharedCause: `${keys2.fault.at.file.path}:${keys2.fault.at.start}`,
      problem: `${isExplicit ? "`depends_on`" : "A pending resource"} delays the data source that gives ${keys2.subject}`,
      cause: `${tie} ${code(wait.address)}, which the plan ${wait.exists && scene.plan.inputs.usesState ? "changes" : "creates"}. Terraform therefore does not read ${data2} until apply.`,
      advice: isExplicit ? "Put the `depends_on` on the resources that need it, or read the data source outside the module and pass the result in." : isIndirect ? "Move the condition to a `check` block or an output, or pass the value in as a variable." : "If the argument is known, pass it through a local or a variable, which delays nothing.",
      trace: () => [
        { message: `This makes the read wait for ${code(wait.address)}`, at: wait.at },
        ...keys2.shared.trace()
      ]
    };
  }
};

// src/rules/dropped-attribute.ts
function writtenItem({ from, name }) {
  const objects = [from, ...passage(from).at(-1)?.origin.inputs ?? []];
  for (const { origin } of objects.flatMap((object) => passage(object))) {
    const item = "kind" in origin.at && origin.at.kind === "object" ? origin.at.items.find(({ key }) => key.kind === "string" && key.value === name) : void 0;
    if (item) return item;
  }
  return void 0;
}
function explainAtConditional(drop, item) {
  return {
    at: drop.at,
    severity: "warning",
    problem: `This conditional silently drops ${code(drop.name)}`,
    cause: `Terraform converts the chosen arm to the type of the other, whose objects have no ${code(drop.name)}. What is set at ${placeOf(item.key).slice(1, -1)} is lost.`,
    advice: "Give the objects of both arms the same attributes, with null where there is no value.",
    culprits: [drop.from],
    trace: () => [{ message: `${code(drop.name)} is set here`, at: item.key }, ...stepsTo(drop.from)]
  };
}
function isReadNowhereElse({ module }, { name, from }, item) {
  const links = passage(from);
  if (!module.files.includes(item.key.file) || links.some(({ origin }) => origin.kind === "variable" || origin.kind === "output"))
    return false;
  const references = definitionsOf(module).ordered.flatMap((definition) => definition.references);
  const uses = (key) => references.filter((reference) => reference.key === key).length;
  const isMentioned = module.files.some(
    ({ text }) => text.includes(`.${name}`) || text.includes(`"${name}"]`) || text.includes(`, "${name}"`)
  );
  return !isMentioned && links.every(
    ({ origin }) => origin.kind !== "part" && (origin.kind !== "local" || uses(`local.${origin.at.name}`) === 1)
  ) && links.some(({ origin }) => origin.kind === "local");
}
function explainAtVariable(scene, drop, item) {
  const { plan } = scene;
  const { at, name, from, to, declaration } = drop;
  const variable = declaration && variableOf(plan.tree, declaration);
  const literal2 = item && ancestorsOf(plan.tree, item.key)[0];
  const written2 = literal2?.kind === "object" ? literal2.items.map(({ key }) => key.kind === "string" && key.value) : [];
  const meant = nearMiss(
    name,
    [...to.optional ?? []].filter((optional) => !written2.includes(optional))
  );
  const isOnlyForThis = item && (contains2(at, item.key) || isReadNowhereElse(scene, drop, item));
  if (!variable || variable.sensitive || !isOnlyForThis && !meant) return void 0;
  const declared = code(addressOf(variable.block));
  const misplaced = [...to.attributes].find(([, type]) => type.kind === "object" && type.attributes.has(name))?.[0];
  return {
    at: item?.key ?? at,
    anchor: meant || misplaced ? void 0 : at,
    sharedCause: `${variable.block.file.path} ${variable.name} ${name}`,
    severity: "warning",
    problem: `${code(name)} is silently dropped`,
    cause: `The type of ${declared} ${placeOf(variable.block)} has no such attribute, so the module never sees it.` + (meant ? ` It has ${code(meant)}, which stays at its default.` : misplaced ? ` There is one inside ${code(misplaced)}.` : ""),
    advice: meant ? "Correct the name." : misplaced ? "Move it there." : "Add it to the type, or remove it.",
    culprits: [from],
    trace: () => [
      ...stepsTo(from),
      { message: `${declared} is declared here`, at: variable.block.header },
      { message: "It is passed here", at }
    ],
    rewrites: () => meant && item ? [
      {
        description: `Write ${code(meant)}`,
        edits: rename(item.key, name, meant),
        caution: "The setting now takes effect."
      }
    ] : []
  };
}
var droppedAttribute = {
  id: "dropped-attribute",
  summary: "A conversion silently loses an attribute that was written for it",
  manual: {
    why: "Converting an object to an object type keeps the attributes that the type names, and drops the rest without a word. A misspelt `optional()` attribute therefore does nothing. A conditional does the same when its other arm is a list or map of narrower objects. Passing a whole resource, or a shared value, to a narrower type is ordinary code and is not reported.",
    bad: `variable "database" {
  type    = object({ engine = string, deletion_protection = optional(bool, false) })
  default = { engine = "postgres", deletion_protecton = true }
}`,
    good: `variable "database" {
  type    = object({ engine = string, deletion_protection = optional(bool, false) })
  default = { engine = "postgres", deletion_protection = true }
}`
  },
  explain(scene) {
    const drop = scene.event;
    if (drop.kind !== "dropped-attribute" || drop.from.marks & (SNAPSHOT | UNPRINTABLE) || drop.from.data.get(drop.name)?.kind === "null")
      return void 0;
    const item = writtenItem(drop);
    if (drop.declaration) return explainAtVariable(scene, drop, item);
    return item && explainAtConditional(drop, item);
  }
};

// src/rules/rewrites/instances.ts
function usesOf(definition, reference) {
  const uses = [];
  for (const attribute of attributesOf(definition)) {
    visit(attribute.value, (node) => {
      if (node.kind === "attribute" && node.source.kind === "name" && `${node.source.name}.${node.name}` === reference)
        uses.push(node);
    });
  }
  return uses;
}
function allowsOnlyKey(definition, use) {
  if (definition.kind !== "resource") return false;
  const { provisioners } = definition.source;
  const isOnDestroy = ({ body }) => /destroy/.test(textOf(body.attributes.get("when") ?? { ...body, end: body.start }));
  return attributesOf(definition).some(
    (attribute) => attribute.name === "replace_triggered_by" && contains2(attribute, use)
  ) || provisioners.some(
    (block) => contains2(block, use) && (block.type === "connection" ? provisioners.some(isOnDestroy) : isOnDestroy(block))
  );
}
var knownMentions = /* @__PURE__ */ new WeakMap();
function mentionsOf(module, key) {
  let mentions = knownMentions.get(module);
  if (!mentions) {
    const found = /* @__PURE__ */ new Map();
    const { byKey, ordered } = definitionsOf(module);
    const users = new Map([
      ...module.providerBlocks.flatMap(
        ({ body }) => attributesIn(body).map((attribute) => [attribute, void 0])
      ),
      ...ordered.flatMap((user) => attributesOf(user).map((attribute) => [attribute, user]))
    ]);
    for (const [attribute, user] of users) {
      visit(attribute.value, (node, parent) => {
        const isShort = node.kind === "attribute" && (node.source.kind === "name" || textOf(node).startsWith("data."));
        const name = isShort ? textOf(node) : "";
        const mention = { node, parent, attribute, user };
        if (byKey.has(name) && !found.get(name)?.push(mention)) found.set(name, [mention]);
      });
    }
    knownMentions.set(module, mentions = found);
  }
  return mentions.get(key) ?? [];
}
function areKeysRead(module, key) {
  return mentionsOf(module, key).some(({ node, parent, attribute, user }) => {
    if (parent?.kind === "for")
      return parent.collection === node && parent.keyName !== void 0 && parent.keyName !== "_";
    if (parent?.kind === "call") return parent.name !== "values" && parent.name !== "length";
    if (parent) return parent.kind === "index" || parent.kind === "attribute";
    if (user?.kind === "local") return areKeysRead(module, user.key);
    return attribute.name === "for_each" && !!user && usesOf(user, "each.key").length > 0;
  });
}

// src/rules/rewrites/keys.ts
function singular(collection, ...around) {
  const last = /([a-z]+?)(ies|(?<=ss)es|(?<!s)s)?[^a-z]*$/.exec(
    textOf(collection.kind === "splat" ? collection.each : collection).slice(-100)
  );
  const word = last?.[2] === "ies" ? `${last[1]}y` : last?.[1];
  const isUsable = word && word.length > 1 && !/^(for|in|if|var|local|each|count|data|module|path|self|terraform|null|true|false|index|key)$/.test(word);
  return freshName(isUsable ? word : "item", collection, ...around);
}
var SOUNDS_SECRET = /secret|passw|pwd|token|private|credential|(api|access|license)_?key|^value$|^content$/i;
function keyableAttributes(members) {
  const [first] = members;
  if (first?.kind !== "object") return [];
  const isKeyable = (name) => members.every((member) => {
    const part = member.kind === "object" ? member.data.get(name) : void 0;
    return (part?.kind === "string" || part?.kind === "number") && !((part.marks | member.marks) & UNPRINTABLE);
  });
  const rank2 = (name) => /^(name|key)$/.test(name) ? 0 : /(name|key|id)$/.test(name) ? 1 : 2;
  return [...first.data.keys()].filter((name) => isIdentifier(name) && !SOUNDS_SECRET.test(name) && isKeyable(name)).sort((a, b) => rank2(a) - rank2(b));
}
var partsOf = (member, names) => names.map((name) => member.data.get(name));
var tellApart = (members, names) => new Set(
  members.map(
    (member) => partsOf(member, names).map((part) => printValue(part)).join()
  )
).size === members.length;
function keyAttribute(members) {
  return keyableAttributes(members).find(
    (name) => partsOf(members[0], [name])[0].kind === "string" && tellApart(members, [name])
  );
}
var MOST_KEY_PARTS = 3;
function keyExpression(members, item) {
  const single = keyAttribute(members);
  if (single) return `${item}.${single}`;
  const names = keyableAttributes(members);
  const parts = names.slice(0, MOST_KEY_PARTS).map((_, last) => names.slice(0, last + 1)).find((some) => tellApart(members, some));
  if (parts?.length === 1) return `${item}.${parts[0]}`;
  return parts && `"${parts.map((name) => `\${${item}.${name}}`).join("/")}"`;
}
function fullerKey({ module, definition }, { key, valueName }, collection) {
  if (!key || usesOf(definition, "each.key").length > 0 || areKeysRead(module, definition.key)) return [];
  const isText = textOf(key).startsWith('"');
  const members = membersOf(collection);
  const names = keyableAttributes(members);
  const used = names.filter((name) => textOf(key).includes(`${valueName}.${name}`));
  const lacking = names.find((name) => !used.includes(name) && tellApart(members, [...used, name]));
  if (!lacking) return [];
  const part = `-\${${valueName}.${lacking}}`;
  return [
    {
      description: `Put \`${lacking}\` into the key, which tells the elements apart`,
      edits: isText ? [before(span(key, key.end - 1, key.end), part)] : surround(key, '"${', `}${part}"`),
      caution: "The instances get new keys.",
      rekeys: [definition.key]
    }
  ];
}

// src/rules/duplicate-key.ts
var duplicateKey = {
  id: "duplicate-key",
  summary: "A `for` expression gives the same key twice",
  manual: {
    why: 'Each key of an object that `for` builds must be unique; `1` and `"1"` are the same key. Put all that tells the elements apart into the key, or group the values with `...`.',
    bad: `locals {
  rules   = [{ port = 53, protocol = "udp" }, { port = 53, protocol = "tcp" }]
  by_port = { for rule in local.rules : rule.port => rule }
}`,
    good: `locals {
  rules   = [{ port = 53, protocol = "udp" }, { port = 53, protocol = "tcp" }]
  by_port = { for rule in local.rules : "\${rule.protocol}-\${rule.port}" => rule }
}`
  },
  explain(scene) {
    const { event, definition } = scene;
    if (event.kind !== "duplicate-key") return void 0;
    const { at, expression, key, collection } = event;
    const makesInstances = attributesOf(definition).some(
      (attribute) => attribute.name === "for_each" && contains2(attribute, at)
    );
    const grouping = {
      description: "Group the values of each key with `...`",
      edits: [after(expression.value, "...")],
      caution: "Every value becomes a list."
    };
    return {
      at,
      problem: `This \`for\` gives ${isPrintable(collection) ? `the key ${show(key, "of one element")}` : "one key"} twice`,
      diagnostic: "Duplicate object key",
      cause: `Two elements of ${nameOf(expression.collection, "the collection")} lead to the same key.`,
      advice: "Put all that tells the elements apart into the key, or group the values with `...`.",
      culprits: [collection, key],
      dependsOnContent: true,
      trace: () => stepsTo(collection),
      rewrites: () => makesInstances ? fullerKey(scene, expression, collection) : [grouping]
    };
  }
};

// src/rules/support/planned.ts
var byPlace = /* @__PURE__ */ new WeakMap();
function asPlanned({ event, pass, plan }) {
  if (pass === "plan") return event;
  let faults = byPlace.get(plan);
  if (!faults)
    byPlace.set(
      plan,
      faults = new Map(plan.faults.toReversed().map((incident) => [incident.event.at, incident.event]))
    );
  const planned = faults.get(event.at);
  return planned?.kind === event.kind ? planned : event;
}

// src/rules/for-each-type.ts
function forNull(scene, { at, attribute, value, block }) {
  const { kind } = typeOf(value);
  const empty = attribute.name === "count" ? "0" : kind === "set" ? "toset([])" : block.type === "dynamic" && kind === "list" ? "[]" : "{}";
  const guarded2 = `${operand(attribute.value)} != null ? ${operand(attribute.value)} : ${empty}`;
  const guard = {
    description: "Make no instances for null",
    edits: [replace(at, guarded2)],
    caution: kind === "object" ? "A conditional converts the values to one type." : void 0
  };
  return [...defaultForNull(scene, attribute.value), ...guarded2.includes("\n") ? [] : [guard]];
}
function rewrites(scene, fault) {
  const { problem, attribute, block } = fault;
  const expression = attribute.value;
  if (problem === "null") return forNull(scene, fault);
  if (attribute.name === "count") {
    return typeOf(fault.value).kind === "bool" ? [{ description: "Turn the bool into a number", edits: [replace(expression, `${operand(expression)} ? 1 : 0`)] }] : [];
  }
  if (attribute.name !== "for_each") return [];
  const { value } = asPlanned({ ...scene, event: fault });
  const type = typeOf(value);
  if (isPrimitive(type)) {
    const edits = block.type === "dynamic" ? surround(expression, "[", "]") : surround(expression, "toset([", "])");
    return [{ description: "Put the value in a collection", edits, caution: "It gives one instance." }];
  }
  const inner = unwrap(expression);
  const item = singular(inner);
  const members = isCallOf(inner, "toset") ? inner.args[0] : expression;
  const asMap = (names, key2) => keepOnly(expression, members, `{ for ${names} in `, ` : ${key2} => ${item} }`);
  const asSet = (open, close) => members === expression ? surround(members, `toset(${open}`, `${close})`) : surround(members, open, close);
  if (problem === "null-member") {
    return [
      {
        description: "Leave out the nulls",
        edits: members.kind === "for" && !members.key ? members.condition ? [
          replace(
            members.condition,
            `${operand(members.condition)} ? ${operand(members.value)} != null : false`
          )
        ] : [after(members.value, ` if ${operand(members.value)} != null`)] : asSet(`[for ${item} in `, ` : ${item} if ${item} != null]`),
        caution: "A null gives no instance."
      }
    ];
  }
  const element = anyMemberType(type);
  const elements = membersOf(value);
  const found = [];
  const key = keyExpression(elements, item);
  if (key) {
    const edits = asMap(item, key);
    found.push({
      description: "Make a map, keyed by what tells the elements apart",
      edits,
      caution: "The key becomes the address, so it must stay unique."
    });
  }
  if (element.kind === "number" || element.kind === "bool") {
    found.push({
      description: "Make a map, as keys must be strings",
      edits: surround(expression, `{ for ${item} in `, ` : tostring(${item}) => ${item} }`)
    });
  } else if (problem === "type" && (element === STRING || element.kind === "opaque" || element.kind === "any") && elements.every(({ kind }) => kind !== "object")) {
    const arms = inner.kind === "conditional" ? [inner.whenTrue, inner.whenFalse] : [];
    const empty = arms.find(isEmptyLiteral);
    if (empty && elements.length === 0 && value.kind === "tuple")
      found.push({ description: "Make the empty arm a set", edits: callOn("toset", empty) });
    const isDistinct = new Set(elements.map(({ data: data2 }) => data2)).size === elements.length;
    found.push({
      description: "Make it a set",
      edits: callOn("toset", expression),
      caution: isDistinct ? void 0 : "Repeated elements give one instance."
    });
  }
  if (element !== STRING) {
    const index2 = freshName("index", expression);
    const edits = asMap(`${index2}, ${item}`, index2);
    found.push({
      description: "Make a map, keyed by position",
      edits,
      caution: "Reordering the list will change the instances."
    });
  }
  return found;
}
function untypedArm(value) {
  const choice = findLink(ownPassage(value), "conditional")?.origin;
  const isUntyped = choice?.inputs[0].kind === "bool" && choice.inputs.some((input) => typeOf(input).kind === "any");
  return isUntyped ? ` The other arm of the conditional ${placeOf(choice.at)} has no type, being an untyped null or a failed lookup, so the chosen one stays as it is written.` : "";
}
var forEachType = {
  id: "for-each-type",
  summary: "`for_each` is a list, null, or a set of something other than strings; or `count` is no whole number",
  manual: {
    why: "On a resource or module, `for_each` takes a map or a set of strings, and converts nothing: not even an empty list passes. Wrap a list of strings in `toset()`, and turn a list of objects into a map with a `for`.",
    bad: `resource "terraform_data" "repository" {
  for_each = ["api", "web"]
}`,
    good: `resource "terraform_data" "repository" {
  for_each = toset(["api", "web"])
}`
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind !== "repetition") return void 0;
    const { name } = fault.attribute;
    const needed = name === "count" ? "a whole number, 0 or more" : name === "enabled" ? "a bool" : fault.block.type === "dynamic" ? "a collection" : "a map or a set of strings";
    const given = fault.problem === "null-member" ? "a set that holds a null" : describe(fault.value);
    return {
      at: fault.at,
      problem: name === "count" && fault.value.kind === "number" ? "`count` is negative or a fraction" : `\`${name}\` is given ${given}`,
      diagnostic: diagnosticOf(fault),
      cause: `It needs ${needed}, and Terraform does not convert ${nameOf(fault.attribute.value)} to that.${fault.problem === "null" ? "" : untypedArm(fault.value) || typeSource(fault.value).replace(" Its type", " The type")}`,
      advice: name === "for_each" ? "Use `toset()` for strings, or a `for` that gives each element a key." : `Give it ${needed}.`,
      culprits: [fault.value],
      dependsOnContent: name === "count" && fault.problem === "type",
      trace: () => stepsTo(fault.value),
      rewrites: () => rewrites(scene, fault)
    };
  }
};

// src/rules/function-argument.ts
function forFunction(scene, call2, { args, failure }) {
  const [first, second, third] = call2.args;
  const position = args[1]?.kind === "number" ? toFloat(args[1].data) : 0;
  if (call2.name === "element" && first && second?.kind === "unary" && position < 0) {
    return [
      {
        description: "Count from the end with `reverse()`",
        edits: keepOnly(call2, first, "reverse(", `)[${-position - 1}]`),
        caution: "It does not wrap around."
      }
    ];
  }
  if (/^to(map|list)$/.test(call2.name) && first && failure.reason !== "null" && typeOf(args[0]).kind === (call2.name === "tomap" ? "object" : "tuple")) {
    return [
      {
        description: "Without the conversion, the values keep their own types",
        edits: inPlaceOf(call2, first, ancestorsOf(scene.plan.tree, call2)[0]),
        caution: "Values that did share a type are no longer converted to it."
      }
    ];
  }
  if (call2.name === "lookup" && first && second && third && failure.argument === 2) {
    const edits = [replace(call2, `try(${operand(first)}[${textOf(second)}], ${textOf(third)})`)];
    return [
      {
        description: "`try()` does not need the default to have the elements' type",
        edits,
        caution: "The default is no longer converted, and other errors are hidden too."
      }
    ];
  }
  if (call2.name === "merge" && !call2.expands) {
    const edits = call2.args.filter((argument) => argument.kind === "tuple" && isEmptyLiteral(argument)).map((argument) => replace(argument, "{}"));
    return edits.length > 0 ? [{ description: "Write an empty map", edits }] : [];
  }
  return [];
}
function rewrites2(scene, fault) {
  const { expression: call2, args, failure } = fault;
  const found = [...workingGuards(scene), ...forFunction(scene, call2, fault)];
  const sets = call2.args.filter(
    (_, index2) => !(call2.expands && index2 === call2.args.length - 1) && args[index2] && typeOf(args[index2]).kind === "set"
  );
  if (sets.length > 0) {
    const edits = sets.flatMap((set) => callOn("tolist", set));
    const caution = call2.name === "concat" ? void 0 : "The positions are Terraform's sorted ones, and shift when a member is added.";
    found.push({ description: "Make a list of the set", edits, caution });
  }
  const [argument, value] = [call2.args[failure.argument ?? -1], args[failure.argument ?? -1]];
  const { mismatch } = failure;
  if (argument && value && mismatch) {
    const isElement = mismatch.path.length > 0 || !sameType(typeOf(value), mismatch.from);
    found.push(...conversions(argument, value, isElement ? listOf(mismatch.to) : mismatch.to, mismatch));
  }
  return found;
}
var functionArgument = {
  id: "function-argument",
  summary: "A function or an operator refuses what it is given",
  manual: {
    why: "Functions convert less than they seem to: `concat()` and `slice()` refuse a set, `join()` refuses a list of lists, `lookup()` needs a default of the map's element type, and `coalesce()` fails when all it has is null or empty. Operators need numbers or bools, and a template needs strings.",
    bad: `output "apis" {
  value = concat(["compute"], toset(["pubsub"]))
}`,
    good: `output "apis" {
  value = concat(["compute"], tolist(toset(["pubsub"])))
}`
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind === "not-a-number") {
      return {
        at: fault.at,
        problem: "This calculation has no result",
        diagnostic: "Operation failed",
        cause: "It divides zero by zero, or mixes infinities.",
        advice: "Guard it with a conditional.",
        culprits: fault.operands,
        dependsOnContent: true,
        trace: () => stepsTo(...fault.operands)
      };
    }
    if (fault.kind !== "call") return void 0;
    const { at, expression: call2, args, failure } = fault;
    const name = code(`${call2.name}()`);
    const [argument, value] = [call2.args[failure.argument ?? -1], args[failure.argument ?? -1]];
    const culprits = value ? [value] : args;
    const subject = argument ? nameOf(argument, call2.args.length === 1 ? "its argument" : `argument ${failure.argument + 1}`) : "its arguments";
    const mismatch = value && failure.mismatch && explainMismatch(subject, value, failure.mismatch);
    return {
      at,
      problem: argument ? `${name} can't take ${subject}` : `${name} fails on these arguments`,
      diagnostic: failure.reason === "arity" ? void 0 : value ? "Invalid function argument" : "Error in function call",
      cause: (mismatch ?? `${capitalised(failure.detail)}.`) + (value && failure.reason === "type" ? typeSource(value) : ""),
      advice: failure.reason === "type" ? "Convert the value first." : failure.reason === "arity" ? "Check its arguments." : "Change the value, or guard the call with a conditional.",
      culprits,
      dependsOnContent: failure.reason === "value" || failure.mismatch?.reason === "text",
      trace: () => [...stepsTo(...culprits), ...at === call2 ? [] : [{ message: `${name} is called here`, at: call2 }]],
      rewrites: () => rewrites2(scene, fault)
    };
  }
};

// src/rules/rewrites/explicit-type.ts
var LONGEST_TYPE = 1500;
var LONGEST_LINE = 60;
function generalise(given, declared, prefersMap) {
  if (declared && !declared.hasAny) return declared;
  const types = given.filter((type) => !isUndecided(type));
  const first = types[0];
  if (!first) return void 0;
  if (isPrimitive(first)) return types.every((type) => type === first) ? first : void 0;
  const collection = (kind) => {
    const element = generalise(
      types.flatMap(memberTypes),
      declared && "element" in declared ? declared.element : void 0,
      false
    );
    return element && collectionOf(kind, element);
  };
  if (types.every(({ kind }) => kind === "tuple" || kind === "list" || kind === "set")) {
    return collection(
      declared?.kind === "set" || declared?.kind !== "list" && types.some(({ kind }) => kind === "set") ? "set" : "list"
    );
  }
  if (!types.every(({ kind }) => kind === "object" || kind === "map")) return void 0;
  const hasMap = types.some(({ kind }) => kind === "map");
  const map = prefersMap || hasMap || declared?.kind === "map" ? collection("map") : void 0;
  if (map || hasMap) return map;
  const found = /* @__PURE__ */ new Map();
  for (const type of types) {
    for (const [name, attribute] of type.kind === "object" ? type.attributes : [])
      found.set(name, [...found.get(name) ?? [], attribute]);
  }
  const attributes = mapEntries(
    found,
    (all, name) => generalise(all, declared?.kind === "object" ? declared.attributes.get(name) : void 0, false)
  );
  if (found.size === 0 || ![...found.keys()].every(isIdentifier) || [...attributes.values()].includes(void 0))
    return void 0;
  const optional = [...found].filter(([, all]) => all.length < types.length).map(([name]) => name);
  return objectOf(attributes, new Set(optional));
}
function written(type, indent2) {
  const flat = printType(type);
  if (flat.length <= LONGEST_LINE || !(type.kind === "object" || "element" in type)) return flat;
  if (type.kind !== "object") return `${type.kind}(${written(type.element, indent2)})`;
  const lines = [...type.attributes].map(([name, attribute]) => {
    const text = written(attribute, `${indent2}  `);
    return `${indent2}  ${name} = ${type.optional?.has(name) ? `optional(${text})` : text}
`;
  });
  return `object({
${lines.join("")}${indent2}})`;
}
function setType({ type: attribute, block: { body } }, type) {
  const isJson2 = isJsonPath(body.file.path);
  const text = isJson2 ? printType(type) : written(type, "  ");
  if (attribute) return [replace(attribute.value, text)];
  const anchor = body.attributes.get("default") ?? [...body.attributes.values()][0] ?? body.blocks[0];
  const line = isJson2 ? `"type": "${text}"` : `type = ${text}`;
  if (!anchor) return [replace(body, isJson2 ? `{ ${line} }` : `{
  ${line}
}`)];
  const gap = /\s*$/.exec(body.file.text.slice(body.start, anchor.start))[0];
  if (isJson2) return [before(anchor, `${line},${gap}`)];
  if (!gap.includes("\n")) return keepOnly(body, anchor, `{
  ${line}
  `, "\n}");
  const remarks = /(^[ \t]*(#|\/\/).*\r?\n)*[ \t]*(?![^])/m.exec(body.file.text.slice(body.start, anchor.start));
  const start = body.start + remarks.index;
  return [before(span(body, start, start), `${gap.slice(gap.lastIndexOf("\n") + 1)}${line}
`)];
}
function explicitTypes({ plan }, variable) {
  const { type: declared, fallback } = declarationOf(plan, variable);
  const source = fallback && ownPassage(fallback).at(-1);
  const asWritten = source?.origin.kind === "default" ? source.origin.inputs[0] : source?.value ?? fallback;
  const values = [...asWritten ? [asWritten] : [], ...plan.received.get(variable) ?? []];
  if (!declared.hasAny || !values.every(isPrintable) || variable.sensitive) return [];
  const types = values.map(typeOf);
  const { optionalAttributes } = plan.release;
  const withAllCallers = (typesGiven) => typed(variable, declared, [...types, ...typesGiven(variable)], optionalAttributes);
  return [{ description: "Give the variable a type", edits: [], withAllCallers }];
}
function typed(variable, declared, types, allowsOptional) {
  const holdsStructures = types.flatMap(memberTypes).every((member) => !isPrimitive(member));
  const candidates = [holdsStructures, !holdsStructures].flatMap(
    (prefersMap) => generalise(types, declared, prefersMap) ?? []
  );
  return [...new Map(candidates.map((type) => [printType(type), type]))].filter(([text, type]) => text.length <= LONGEST_TYPE && (allowsOptional || !type.hasOptional)).map(([, type]) => ({
    description: `Give ${code(`var.${variable.name}`)} the type of its values`,
    edits: setType(variable, type),
    caution: `The variable now refuses values of any other shape, and converts those that it takes.${type.hasOptional ? " An attribute that is left out is now there, as null." : ""}`,
    // `map(any)` and its like already convert their elements to one type.
    isSafeForSeenValues: isCollection(declared) && declared.kind === type.kind && !type.hasOptional
  }));
}

// src/rules/invalid-configuration.ts
var BARE = { culprits: [], trace: () => [] };
function explainQuotedType(scene, { at, attribute, variable: block }) {
  const word = attribute.value.kind === "string" ? attribute.value.value : "";
  const variable = variableOf(scene.plan.tree, block);
  const modern = word === "list" || word === "map" ? `${word}(any)` : word;
  const unquoted = { description: `Write ${code(modern)}`, edits: [replace(at, modern)] };
  return {
    ...BARE,
    at,
    problem: "This type is in quotes",
    diagnostic: "Invalid quoted type constraints",
    cause: "That is the syntax of Terraform 0.11.",
    advice: "Write it without quotes, with an element type, as in `map(string)`.",
    rewrites: () => [...variable ? explicitTypes(scene, variable) : [], unquoted]
  };
}
function explainFunction({ plan }, { at, expression: call2 }) {
  const isRemoved = call2.name === "list" || call2.name === "map";
  const isElsewhere = plan.release.missingFunctions.has(call2.name) || call2.name.includes("::");
  const meant = isRemoved || isElsewhere ? void 0 : nearMiss(call2.name, FUNCTION_NAMES);
  const rewrites8 = meant ? [
    {
      description: `Write ${code(meant)}`,
      edits: rename(call2, call2.name, meant),
      caution: "Check that this is the function that you meant."
    }
  ] : [];
  if (call2.name === "list" && !call2.expands) {
    rewrites8.push({
      description: "Write it with `tolist()`",
      edits: [replace(call2, `tolist([${textOf(call2).slice("list(".length, -1)}])`)],
      isEquivalent: true
    });
  }
  return {
    ...BARE,
    at,
    problem: `${plan.release.name} has no function ${code(`${call2.name}()`)}`,
    diagnostic: isRemoved ? "Error in function call" : "Call to unknown function",
    cause: isRemoved ? "It was removed in Terraform 0.15." : isElsewhere ? "It belongs to another release." : meant ? `There is ${code(`${meant}()`)}.` : "No release that preplan knows has it.",
    advice: isRemoved ? `Write a literal inside \`to${call2.name}()\`.` : "Correct the name, or use a release that has it.",
    sharedCause: call2.name,
    needsKnownRelease: !isRemoved && !meant,
    rewrites: () => rewrites8
  };
}
var invalidConfiguration = {
  id: "invalid-configuration",
  summary: "A syntax error, a quoted type, a missing function, a name declared twice, or a cycle",
  manual: {
    why: "Terraform refuses these whatever the inputs are. A syntax error is reported only if HashiCorp's own parser rejects the file too.",
    bad: `variable "networks" {
  type    = "map"
  default = { live = ["net-1", "net-2"] }
}`,
    good: `variable "networks" {
  type    = map(list(string))
  default = { live = ["net-1", "net-2"] }
}`
  },
  explain(scene) {
    const { event } = scene;
    switch (event.kind) {
      case "quoted-type":
        return scene.plan.release.rejectsQuotedTypes ? explainQuotedType(scene, event) : void 0;
      case "missing-function":
        return explainFunction(scene, event);
      case "malformed":
        return {
          ...BARE,
          at: event.at,
          sharedCause: `${scene.definition.key} ${event.message}`,
          problem: "Terraform refuses this as it is written",
          cause: event.message,
          advice: ""
        };
      case "cycle": {
        const members = event.members.filter(({ at }) => !at.file.remote);
        return {
          at: event.at,
          problem: members.length === 1 ? `${code(members[0].name)} refers to itself` : "These refer to each other in a circle",
          diagnostic: "Cycle",
          cause: `${listed(members.map(({ name }) => code(name)))} can't be worked out first.`,
          advice: "Take one of the references out, such as by moving the shared value to a local.",
          culprits: [],
          trace: () => members.slice(0, 20).map(({ name, at }) => ({ message: `${code(name)} is in the cycle`, at }))
        };
      }
      default:
        return void 0;
    }
  }
};

// src/rules/rewrites/optional-instance.ts
function wholeReference({ plan }, step) {
  let whole = step;
  for (const ancestor of ancestorsOf(plan.tree, step)) {
    if (!isAccess(ancestor) || ancestor.source !== whole) return { whole, parent: ancestor };
    whole = ancestor;
  }
  return { whole, parent: void 0 };
}
function onlyInstance(scene, step) {
  const { source } = step;
  const brackets = span(source, source.end, step.kind === "index" ? step.end : source.end);
  return {
    description: "`one()` gives the only instance, or null if there is none",
    edits: [before(source, "one("), replace(brackets, "[*]"), after(wholeReference(scene, step).whole, ")")],
    caution: "It gives null where there is no instance."
  };
}
function firstOrNull(scene, index2) {
  if (textOf(index2.key) !== "0" || /^(\[\*\]|\.\*)/.test(textOf(index2))) return [];
  if (hasAtMostOne(blockNamed(scene.module, index2.source))) return [onlyInstance(scene, index2)];
  const { whole, parent } = wholeReference(scene, index2);
  const edits = [replace(whole, fitted(`length(${textOf(index2.source)}) > 0 ? ${textOf(whole)} : null`, parent))];
  return [{ description: "Guard it with a conditional", edits, caution: "It gives null where the list is empty." }];
}
function withInstanceKey(scene, expression) {
  const { source } = expression;
  const { definition, module, plan } = scene;
  const block = blockNamed(module, source);
  const count = block?.count?.value;
  const own = definition.kind === "resource" || definition.kind === "call" ? definition.source.count?.value : void 0;
  if (own && count && [textOf(count), `length(${textOf(source)})`].includes(textOf(own)))
    return [{ description: "Read the instance with the same index", edits: [after(source, "[count.index]")] }];
  const first = {
    description: "Read the first instance",
    edits: [after(source, "[0]")],
    caution: "It fails when there is no instance."
  };
  if (!hasAtMostOne(block))
    return [{ description: "Read it from every element", edits: [after(source, "[*]")], caution: "It gives a list." }];
  const isGuarded = count?.kind === "number" || !!own || ancestorsOf(plan.tree, expression).some(({ kind }) => kind === "conditional");
  return isGuarded ? [first, onlyInstance(scene, expression)] : [onlyInstance(scene, expression)];
}

// src/rules/invalid-index.ts
function namesIn(collection) {
  const type = typeOf(collection);
  if (collection.marks & UNPRINTABLE) return [];
  return collection.kind === "map" ? [...collection.data.keys()] : type.kind === "object" ? [...type.attributes.keys()] : [];
}
function sharedCauseOf({ definition }, expression, collection) {
  const part = expression.kind === "attribute" && collection.kind !== "map" ? expression.source : expression;
  return `${definition.key} ${textOf(part)}`;
}
function explainMissing(scene, { at, expression, collection, key }) {
  const { source } = expression;
  const isPosition = ["list", "tuple"].includes(typeOf(collection).kind);
  const names = namesIn(collection);
  const meant = key.kind === "string" && !(key.marks & UNPRINTABLE) ? nearMiss(key.data, names) : void 0;
  const splat = ancestorsOf(scene.plan.tree, at).find((node) => node.kind === "splat");
  const isSplatOfMap = source.kind === "item" && splat?.kind === "splat" && collection.origin?.kind === "part" && collection.origin.inputs[0] === collection.origin.inputs[1];
  const subject = nameOf(isSplatOfMap ? splat.source : source, isPosition ? "this list" : "this value");
  const length2 = Array.isArray(collection.data) && !(collection.marks & UNPRINTABLE) ? collection.data.length : void 0;
  let cause = names.length > 0 && !collection.origin?.at.file.remote ? `It has ${listed((meant ? [meant, ...names.filter((name) => name !== meant)] : names).map(code), 6)}.` : "It has no such key.";
  if (isPosition)
    cause = length2 === 0 ? "It is empty." : length2 ? `Its last index is ${length2 - 1}.` : "It is too short.";
  if (isSplatOfMap)
    cause = "`[*]` walks a list. It takes a map, such as a block with `for_each`, for a single element.";
  return {
    at,
    problem: `${capitalised(subject)} has no ${isPosition ? "element" : expression.kind === "index" ? "key" : "attribute"} ${show(key, "of that name").replace(/^`"(.*)"`$/, "`$1`")}`,
    diagnostic: expression.kind === "index" ? "Invalid index" : collection.kind === "map" ? "Missing map element" : "Unsupported attribute",
    cause: cause + (isPosition || isSplatOfMap ? "" : typeSource(collection)),
    advice: isPosition ? "Guard it with a conditional, or use `one()`." : "Add it, or read it with `lookup()` and a default.",
    sharedCause: sharedCauseOf(scene, expression, collection),
    culprits: [collection, key],
    dependsOnContent: true,
    trace: () => stepsTo(collection, key),
    rewrites() {
      const found = workingGuards(scene);
      if (isSplatOfMap) found.push({ description: "Splat the map's values", edits: callOn("values", splat.source) });
      const isWritten = expression.kind === "attribute" || expression.key.kind === "string";
      if (meant && isWritten) {
        found.push({
          description: `Write ${code(meant)}`,
          edits: rename(expression, key.data, meant, true),
          caution: "Check that this is the name that you meant."
        });
      }
      if (length2 === 0 && expression.kind === "index") found.push(...firstOrNull(scene, expression));
      return found;
    }
  };
}
function explainNotIndexable(scene, { at, expression, collection }) {
  const isList = ["list", "tuple", "set"].includes(typeOf(collection).kind);
  const isCall = /^module\.[\w-]+$/.test(textOf(expression.source));
  return {
    at,
    problem: `${capitalised(nameOf(expression.source))} is ${describe(collection)}, which has no ${expression.kind === "index" ? "elements" : `attribute ${code(expression.name)}`}`,
    diagnostic: expression.kind === "index" ? "Invalid index" : "Unsupported attribute",
    cause: isCall ? "The module call has `count`, so it is a list of instances." : `Only ${isList ? "its elements can have attributes" : "a collection or an object has parts"}.${typeSource(collection)}`,
    advice: isList ? "Pick one element, or read them all with `[*]`." : "Use the value as it is, or pass an object.",
    sharedCause: sharedCauseOf(scene, expression, collection),
    culprits: [collection],
    trace: () => stepsTo(collection),
    rewrites: () => isList && expression.kind === "attribute" && expression.source.kind !== "item" ? withInstanceKey(scene, expression) : []
  };
}
var invalidIndex = {
  id: "invalid-index",
  summary: "A key, attribute or position that the value lacks",
  manual: {
    why: "A key that one environment defines may be missing in another. A block with `count` is a list, which is empty when the count is 0, and one with `for_each` is a map, on which `[*]` does not work. An object has only the attributes that its declared type names.",
    bad: `resource "random_pet" "replica" {
  count = 0
}

output "replica" {
  value = random_pet.replica[0].id
}`,
    good: `resource "random_pet" "replica" {
  count = 0
}

output "replica" {
  value = one(random_pet.replica[*].id)
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "missing-key") return explainMissing(scene, event);
    if (event.kind === "not-indexable") return explainNotIndexable(scene, event);
    if (event.kind !== "missing-instance-key") return void 0;
    const { at, expression, repetition } = event;
    return {
      at,
      problem: `${capitalised(nameOf(expression.source, "this resource"))} needs an index`,
      diagnostic: "Missing resource instance key",
      cause: "It has `count`, so it is a list of instances.",
      advice: "Write `[0]` or `[count.index]` before the attribute.",
      sharedCause: `${scene.definition.key} ${textOf(expression.source)}`,
      culprits: [],
      trace: () => [{ message: "`count` makes it a list", at: repetition }],
      rewrites: () => withInstanceKey(scene, expression)
    };
  }
};

// src/rules/module-input.ts
function rewrites3(scene, { attribute, declaration, value, wanted, mismatch }) {
  if (!mismatch) return [];
  const variable = variableOf(scene.plan.tree, declaration);
  if (mismatch.reason !== "mixed-elements")
    return isPrintable(value) ? conversions(attribute.value, value, wanted, mismatch) : [];
  if (!variable) return [];
  const untyped = {
    description: "Plain `any` takes elements of different shapes as they are",
    edits: setType(variable, ANY),
    caution: "The variable no longer checks what it is given, or converts the elements to one type."
  };
  return [...mismatch.path.length === 0 ? [untyped] : [], ...explicitTypes(scene, variable)];
}
function unevenElements({ value, mismatch }) {
  if (mismatch?.reason !== "mixed-elements" || !isPrintable(value)) return "";
  const clash = clashBetween(membersOf(value).map(typeOf));
  if (!clash) return "";
  const [first, second] = clash.parts.map(
    ({ path, type }) => `${path.length > 0 ? code(printPath(path)) : "one"} is ${describeType(type)}`
  );
  return ` ${clash.uneven === void 0 ? "Among them," : `Not all have ${code(clash.uneven)}, so they would be maps, but`} ${first} and ${second}.`;
}
function explainValue(scene, fault) {
  const { at, attribute, declaration, value, wanted, mismatch } = fault;
  const name = code(addressOf(declaration));
  const isQuotable2 = isPrintable(value) && !/\.tfvars(\.json)?$/.test(at.file.path);
  const subject = isQuotable2 ? nameOf(attribute.value, "the value") : "the value";
  const type = declaration.file.remote ? "" : ` The declared type is ${code(printType(wanted))}.`;
  return {
    at,
    problem: mismatch ? `This value does not fit the type of ${name}` : `${name} is given null`,
    diagnostic: mismatch ? "Invalid value for input variable" : "Required variable not set",
    cause: mismatch ? explainMismatch(subject, value, mismatch) + (unevenElements(fault) || type) : "It has `nullable = false`, and no default to use instead.",
    advice: mismatch ? "Change the value, or the type." : "Pass a value, or give the variable a default.",
    culprits: [value],
    dependsOnContent: mismatch?.reason === "text",
    trace: () => [...stepsTo(value), { message: `${name} is declared here`, at: declaration.header }],
    rewrites: () => rewrites3(scene, fault)
  };
}
function explainName({ at, problem, name, call: call2, candidates }) {
  const meant = nearMiss(name, candidates);
  const module = code(addressOf(call2));
  const shared = { at, culprits: [], trace: () => [] };
  if (problem === "missing") {
    if (meant) return void 0;
    const cause = "The variable has no default.";
    return {
      ...shared,
      problem: `${module} does not set ${code(name)}`,
      diagnostic: "Missing required argument",
      cause,
      advice: "Set it in the call, or give it a default."
    };
  }
  return {
    ...shared,
    problem: `${module} has no variable ${code(name)}`,
    diagnostic: "Unsupported argument",
    cause: meant ? `It has ${code(meant)}.` : "A call may set only what the module declares.",
    advice: "Remove the argument, or declare the variable.",
    rewrites: () => meant ? [
      {
        description: `Write ${code(meant)}`,
        edits: rename(at, name, meant),
        caution: "Check that this is the variable that you meant."
      }
    ] : []
  };
}
var moduleInput = {
  id: "module-input",
  summary: "A value does not convert to a variable's or output's type, or a call sets the wrong variables",
  manual: {
    why: 'A module argument, a line in a var file and a default must each convert to the declared type. `list(any)` and `map(any)` do not mean "anything": all elements must share one type. A call must also set every variable that has no default, and no other.',
    bad: `variable "subnets" {
  type    = list(string)
  default = [["subnet-a", "subnet-b"]]
}`,
    good: `variable "subnets" {
  type    = list(string)
  default = ["subnet-a", "subnet-b"]
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "input") return explainValue(scene, event);
    return event.kind === "module-argument" ? explainName(event) : void 0;
  }
};

// src/rules/rewrites/without-try.ts
var NEEDS_PARENT = "Unlike `try()`, it fails if what it looks in is null or is not a map or object.";
var MOST_TESTS = 3;
var isNull2 = (expression) => textOf(expression) === "null";
function asLookup(plan, reference, fallback) {
  const { base, steps } = stepsOf2(plan, reference);
  const start = steps.findIndex(({ risk }) => risk === "key");
  if (start < 0 || [...steps, ...stepsInside(plan, base)].some(needsGuard)) return void 0;
  return steps.slice(start).reduce(
    (parent, step) => `lookup(${parent}, ${keyText(step.access)}, ${step === steps.at(-1) ? fallback : "{}"})`,
    textOf(steps[start].access.source)
  );
}
function testFor(steps, last) {
  const own = steps.flatMap(({ access, risk, parent }, index2) => {
    const source = textOf(access.source);
    const position = access.kind === "index" && risk === "position" && `length(${source}) > ${operand(access.key)}`;
    const isHolder = steps[index2 + 1]?.access.source === access && parent?.type.kind !== "map";
    const key = risk === "key" && (isHolder ? `lookup(${source}, ${keyText(access)}, null) != null` : `contains(keys(${source}), ${keyText(access)})`);
    return [parent?.isOptional && `${source} != null`, position, key].filter((test2) => typeof test2 === "string");
  });
  const tests = [.../* @__PURE__ */ new Set([...own, ...last ? [last] : []])];
  if (tests.length === 0 || tests.length > MOST_TESTS) return void 0;
  return tests.reduce((earlier, test2) => `(${earlier} ? ${test2} : false)`);
}
function refusesNull({ module, call: call2, parent }) {
  if (parent?.kind === "call") return ["length", "keys", "values", "concat"].includes(parent.name);
  if (parent) return parent.kind === "for" && parent.collection === call2;
  const definition = definitionAt(module, call2);
  return !!definition && definition.kind !== "local" && attributesOf(definition).some(({ name, value }) => name === "for_each" && value === call2);
}
function direct(attempt3) {
  const { plan, module, call: call2, parent, first, fallback } = attempt3;
  const { base, steps } = stepsOf2(plan, first);
  if (!cannotFail(module, base) || steps.some((step) => step.risk !== "none" || needsGuard(step))) return [];
  const caution = "Unlike `try()`, it fails if the object that holds the attribute is null.";
  const bare = {
    description: "The type declares this attribute, so it needs no `try()`",
    edits: inPlaceOf(call2, first, parent),
    caution,
    isSafeForSeenValues: true
  };
  if (!declaredOf(plan, first)?.isOptional || isNull2(fallback) || !refusesNull(attempt3)) return [bare];
  const description = "An `optional()` attribute is never missing, only null, and `coalesce()` replaces a null";
  const isSafeForSeenValues = isEmptyLiteral(fallback) && call2.args.length === 2;
  return [{ description, edits: rename(call2, "try", "coalesce"), caution, isSafeForSeenValues }, bare];
}
function lookups({ plan, module, call: call2, first, fallback }, isMap) {
  if (stepsInside(plan, fallback).some(needsGuard)) return [];
  const choices = call2.args.slice(0, -1);
  const measured = first.kind === "call" && first.name === "length" && textOf(call2.args[1]) === "0" && first.args[0];
  const inner = measured && asLookup(plan, measured, "[]");
  const text = inner ? `length(${inner})` : choices.reduceRight(
    (rest, choice) => rest && (cannotFail(module, choice) ? textOf(choice) : asLookup(plan, choice, rest)),
    textOf(fallback)
  );
  if (!text) return [];
  const readsMap = isMap || choices.some((choice) => stepsOf2(plan, choice).steps.at(-1)?.parent?.type.kind === "map");
  const keepsFallback = !readsMap || !!inner || choices.length === 1 && (isEmptyLiteral(fallback) || isNull2(fallback));
  return [
    {
      description: "`lookup()` gives the same fallback for a missing key, and keeps the known parts known",
      edits: [replace(call2, text)],
      caution: keepsFallback ? NEEDS_PARENT : `${NEEDS_PARENT} It converts the fallback to the type of the map's elements.`,
      isSafeForSeenValues: keepsFallback && (inner ? [measured] : choices).every((choice) => cannotFail(module, stepsOf2(plan, choice).base))
    }
  ];
}
function guarded({ plan, module, call: call2, parent, first, fallback }) {
  if (call2.args.length > 2) return [];
  const measured = first.kind === "call" && first.name === "length" ? first.args[0] : void 0;
  const steps = stepsInside(plan, first);
  const last = steps.find(
    ({ access, risk, parent: parent2 }) => access === first && risk === "key" && parent2?.type.kind !== "map"
  );
  const value = last ? `lookup(${textOf(last.access.source)}, ${keyText(last.access)}, ${textOf(fallback)})` : operand(first);
  const tested = steps.map((step) => step === last ? { ...step, risk: "none" } : step);
  const test2 = testFor(tested, measured && `${operand(measured)} != null`);
  if (!test2) return [];
  const type = declaredOf(plan, measured ?? first)?.type;
  const isTyped = !!type && isCollection(type);
  const keepsTypes = measured ? fallback.kind === "number" : isNull2(fallback) || isTyped && isEmptyLiteral(fallback);
  const isReference = cannotFail(module, stepsOf2(plan, measured ?? first).base);
  const isEquivalent = keepsTypes && isTyped && !!measured && cannotFail(module, measured);
  const caution = `Unlike \`try()\`, it catches no other error.${keepsTypes ? "" : " A conditional converts the value and the fallback to one type."}`;
  return [
    {
      description: "A conditional tests for what can be missing, and keeps the known parts known",
      edits: [replace(call2, fitted(`${test2} ? ${value} : ${operand(fallback)}`, parent))],
      ...isEquivalent ? { isEquivalent } : { caution, isSafeForSeenValues: keepsTypes && isReference }
    }
  ];
}
function splatted({ plan, module, call: call2, first, fallback }) {
  const { base, steps } = stepsOf2(plan, first);
  const [instance, ...rest] = steps.map(({ access }) => access);
  const isFirst = instance && keyText(instance) === "0" && rest.length === 1 && call2.args.length === 2;
  if (!isFirst || !hasAtMostOne(blockNamed(module, base))) return [];
  const all = `${textOf(base)}[*]${textOf(first).slice(instance.end - first.start)}`;
  const description = "A splat allows for no instance, and keeps the known parts known";
  if (isNull2(fallback)) return [{ description, edits: [replace(call2, `one(${all})`)], isEquivalent: true }];
  const text = { "{}": `merge(${all}...)`, "[]": `concat([], ${all}...)` }[textOf(fallback)];
  const caution = "The value must be of the same kind as the fallback, and not null.";
  return text ? [{ description, edits: [replace(call2, text)], caution }] : [];
}
function withoutCan(plan, call2) {
  const { base, steps } = stepsOf2(plan, call2.args[0]);
  const last = steps.at(-1)?.access;
  const isKeys = steps.every((step) => step.risk === "key" && !needsGuard(step) && step.parent?.type.kind !== "map");
  const holder = last && isKeys && steps.length > 1 && asLookup(plan, last.source, "{}");
  const test2 = holder ? `contains(keys(${holder}), ${keyText(last)})` : testFor(steps);
  if (!test2) return [];
  const [parent] = ancestorsOf(plan.tree, call2);
  const isComparison = !/^(contains)?\(/.test(test2) && parent?.kind !== "conditional" && parent?.kind !== "for";
  return [
    {
      description: "Ask the keys or the length instead, which are known",
      edits: [replace(call2, isComparison ? fitted(test2, parent) : test2)],
      caution: NEEDS_PARENT.replace("try", "can"),
      // `keys` gives strings, which a number would never equal.
      isSafeForSeenValues: cannotFail(moduleAt(plan.tree, call2), base) && steps.every(({ access, risk }) => risk !== "key" || /^"|^each\.key$/.test(keyText(access)))
    }
  ];
}
function withoutTry(plan, link, trail2) {
  const own = alternatives(plan, link);
  const later = trail2.slice(0, trail2.indexOf(link)).filter((other) => other.origin.kind === "hidden");
  const calls = new Map(later.map((other) => [other.origin.at, other]));
  calls.delete(link.origin.at);
  const others = [...calls.values()].flatMap((other) => alternatives(plan, other)[0] ?? []);
  if (others.length === 0) return own;
  const together = own.map((first) => {
    const all = [first, ...others];
    const cautions = [...new Set(all.flatMap(({ caution }) => caution ?? []))];
    return {
      description: `${first.description}. The value passes through ${others.length > 1 ? "more calls" : "another call"} that would hide it again, rewritten too`,
      edits: all.flatMap(({ edits }) => edits),
      ...cautions.length > 0 && { caution: cautions.join(" ") },
      isEquivalent: all.every(({ isEquivalent }) => isEquivalent),
      isSafeForSeenValues: all.every(({ caution, isSafeForSeenValues }) => !caution || isSafeForSeenValues)
    };
  });
  return [...together, ...own];
}
function alternatives(plan, { origin }) {
  const call2 = origin.at;
  const module = moduleAt(plan.tree, call2);
  if (!module || module.remote) return [];
  if (call2.name.endsWith("can")) return withoutCan(plan, call2);
  const [parent] = ancestorsOf(plan.tree, call2);
  const first = unwrap(call2.args[0]);
  const alone = inPlaceOf(call2, first, parent);
  if (cannotFail(module, first) || call2.args.length === 1) {
    const description = call2.args.length === 1 ? "With no fallback, `try()` catches nothing" : "This reference can't fail, so it needs no `try()`";
    return [{ description, edits: alone, isEquivalent: true }];
  }
  const attempt3 = { plan, module, call: call2, parent, first, fallback: call2.args.at(-1) };
  const hidden = origin.inputs[0].origin;
  const [splats, guards] = [splatted(attempt3), guarded(attempt3)];
  const found = [
    ...direct(attempt3),
    ...lookups(attempt3, hidden?.kind === "part" && hidden.inputs[1].kind === "map"),
    ...splats[0]?.isEquivalent ? [...splats, ...guards] : [...guards, ...splats]
  ];
  if (found.length > 0 || stepsInside(plan, first).some(({ risk }) => risk !== "none")) return found;
  const caution = "An error in it is no longer caught, so check that no input needs the fallback.";
  return [{ description: "Without `try()`, the known parts stay known", edits: alone, caution }];
}

// src/rules/needless-unknown.ts
var hasKnownSettings = (value) => !(value.marks & SNAPSHOT) && membersOf(value).some((member) => isWhollyKnown(member) && member.kind !== "null" || hasKnownSettings(member));
function byTry(links, hiding) {
  return hiding && {
    hiding,
    anchor: hiding.origin.at,
    cause: `${code(`${hiding.origin.at.name}()`)} ${placeOf(hiding.origin.at)} makes the whole value unknown, although only ${sourceOf(links)} is.`,
    advice: "Refer to the value without `try()`, or use `lookup()`."
  };
}
function byCondition(links) {
  const link = findLink(
    links.filter(
      ({ origin }) => origin.inputs[0]?.kind === "unknown" && origin.inputs.slice(1).some((arm) => arm.kind !== "unknown")
    ),
    "conditional"
  );
  return link && {
    anchor: link.origin.at,
    cause: `The condition ${placeOf(link.origin.at)} depends on ${sourceOf(links)}, so Terraform can't choose an arm until apply.`,
    advice: "Decide it by a value that is known during the plan, such as a variable."
  };
}
function byConversion(links) {
  const link = links.find(
    ({ origin, value }) => origin.kind === "converted" && value.kind === "unknown" && hasKnownSettings(origin.inputs[0])
  );
  return link && {
    anchor: link.origin.at,
    cause: `A set that holds ${sourceOf(links)} is converted to a list ${placeOf(link.origin.at)}. Its order is unknown, and so all of it is.`,
    advice: "Use a list from the start."
  };
}
function byWait(links, ways) {
  const deferral = needlessWait(links);
  if (!deferral || !ways.includes(deferral.wait.through)) return void 0;
  const { link, wait } = deferral;
  const data2 = link.origin.at.file.remote ? "a data source in a remote module" : code(addressOf(link.origin.at));
  return {
    anchor: wait.at,
    cause: `A ${wait.through === "depends_on" ? "`depends_on`" : "direct reference"} ${placeOf(wait.at)} keeps Terraform from reading ${data2} while ${code(wait.address)} has a change pending, although its arguments are known.`,
    advice: wait.through === "depends_on" ? "Put the `depends_on` on the resources that need it, or read the data source outside the module." : "Pass the argument through a local or a variable, which delays nothing."
  };
}
function explained({ plan }, links, { hiding, ...cause }) {
  return {
    ...cause,
    trace: () => [
      ...cause.anchor && !hiding ? [{ message: "This is the cause", at: cause.anchor }] : [],
      ...stepsOf(links)
    ],
    rewrites: () => hiding ? withoutTry(plan, hiding, links) : []
  };
}
var unknownsIn = (value) => value.kind === "unknown" ? [value] : membersOf(value).filter(holdsUnknown).flatMap(unknownsIn);
function explainChange(scene, { at, name, value, replaces }) {
  for (const unknown of unknownsIn(value)) {
    const links = unknownTrail(unknown);
    const cause = byTry(links, hidingTry(links)) ?? byConversion(links) ?? byWait(links, ["depends_on", "reference"]) ?? byCondition(links);
    if (!cause) continue;
    return {
      ...explained(scene, links, cause),
      // A change inside a remote module is told at its cause, if that is the user's.
      at: at.file.remote ? cause.anchor ?? at : at,
      severity: "warning",
      problem: `The supplied plan ${replaces ? "replaces" : "changes"} ${at.file.remote ? "a resource in a remote module" : code(scene.definition.key)}, as ${code(name)} is \`(known after apply)\``,
      culprits: [unknown]
    };
  }
  return void 0;
}
var needlessUnknown = {
  id: "needless-unknown",
  summary: "A setting that could be known shows as `(known after apply)`",
  manual: {
    why: "When `try()`, a conversion or a `depends_on` makes known settings unknown, reviewers can no longer see them in the plan, and Terraform may update or replace a resource that did not change. It is a note, or a warning where a supplied plan shows such a change to an existing resource.",
    bad: `resource "random_id" "sink" {
  byte_length = 4
}

locals {
  profiles = { live = { public = false, sink = random_id.sink.hex } }
}

resource "terraform_data" "gateway" {
  input = try(local.profiles["live"], {})
}`,
    good: `resource "random_id" "sink" {
  byte_length = 4
}

locals {
  profiles = { live = { public = false, sink = random_id.sink.hex } }
}

resource "terraform_data" "gateway" {
  input = local.profiles["live"]
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "unknown-change") return explainChange(scene, event);
    if (event.kind !== "unknown-setting") return void 0;
    const links = unknownTrail(event.value);
    const hiding = hidingTry(links);
    const cause = byTry(links, hiding && hasKnownSettings(hiding.origin.inputs[0]) ? hiding : void 0) ?? byConversion(links) ?? byWait(links, ["depends_on"]);
    return cause && {
      ...explained(scene, links, cause),
      at: event.at,
      sharedCause: `${event.at.file.path}:${event.at.start}`,
      severity: "note",
      problem: `The plan shows ${event.address.startsWith("output.") ? "this output" : code(event.at.name)} as \`(known after apply)\`, though it need not`,
      culprits: [event.value]
    };
  }
};

// src/rules/rewrites/comparison.ts
var CAUTION2 = "The comparison can now be true, which may change the plan.";
var isLiteral = (side) => ["string", "number", "constant"].includes(unwrap(side).kind);
function convertedBack(side, type) {
  return {
    description: `Convert it back to a ${type.kind}`,
    edits: callOn(`to${type.kind}`, side),
    caution: `${CAUTION2} It fails on a string that is no ${type.kind}.`
  };
}
function comparable({ at, left, right }) {
  const sides = [
    { side: at.right, type: typeOf(right), other: at.left, otherType: typeOf(left) },
    { side: at.left, type: typeOf(left), other: at.right, otherType: typeOf(right) }
  ];
  const found = [];
  const add2 = (description, edits, caution = CAUTION2) => void found.push({ description, edits, caution });
  for (const { side, type, other, otherType } of sides) {
    if (isEmptyLiteral(side) && otherType.kind === "object") return [];
    if (isEmptyLiteral(side))
      add2(
        "Test the length",
        [...callOn("length", other), replace(side, "0")],
        `${CAUTION2} \`length()\` fails on null.`
      );
    else if (isLiteral(side) && isPrimitive(otherType)) {
      const text = textOf(unwrap(side));
      if (type.kind !== "string" || /^"(true|false|\d+(\.\d+)?)"$/.test(text)) {
        add2(`Write it as a ${otherType.kind}`, [
          replace(side, type.kind === "string" ? text.slice(1, -1) : `"${text}"`)
        ]);
      }
    } else if (type.kind === "string" && isPrimitive(otherType) && !isLiteral(other)) {
      add2(
        `Convert it to a ${otherType.kind}`,
        callOn(`to${otherType.kind}`, side),
        `${CAUTION2} It fails on a string that is no ${otherType.kind}.`
      );
    } else if ((type.kind === "tuple" || type.kind === "object") && "element" in otherType) {
      add2(`Convert it to a ${otherType.kind}`, callOn(`to${otherType.kind}`, side));
    }
  }
  return found;
}

// src/rules/never-equal.ts
var familyOf2 = (type) => isPrimitive(type) ? "primitive" : type.kind === "map" || type.kind === "object" ? "mapping" : "sequence";
function mayHaveOtherType({ plan }, value) {
  return passage(value).some(({ origin }) => {
    const variable = origin.kind === "variable" ? variableOf(plan.tree, origin.at) : void 0;
    return variable && declarationOf(plan, variable).type.hasAny;
  });
}
function areAlike(a, b) {
  return [convert(a, typeOf(b)), convert(b, typeOf(a))].some(
    (converted, index2) => !isMismatch(converted) && equals(converted, index2 === 0 ? b : a) === true
  );
}
var isYamlWord = (left, right) => left.kind === "bool" && right.kind === "string" && (left.data ? /^(y|yes|on)$/i : /^(n|no|off)$/i).test(right.data);
function isSetKeyAsIndex(at, { origin }, right) {
  return at.left.kind === "name" && right.kind === "number" && origin?.kind === "part" && origin.inputs[1].kind === "set";
}
function hasWorkingTwin({ plan }, at) {
  const chain = ancestorsOf(plan.tree, at).findLast(
    (node) => node.kind === "binary" && (node.operator === "||" || node.operator === "&&")
  );
  const literal2 = /"?(true|false|\d+)"?$/.exec(textOf(at.right))?.[1];
  return !!chain && !!literal2 && textOf(chain).split(`${textOf(at.left)} ${at.operator} `).filter((rest) => rest.replaceAll('"', "").startsWith(literal2)).length > 1;
}
function isSpareTest(parent, at) {
  if (parent?.kind !== "binary" || parent.operator !== "||" || at.operator !== "==" || !isEmptyLiteral(at.right))
    return false;
  const { left: test2 } = parent;
  const loop = test2.kind === "call" && (test2.name === "can" || test2.name === "alltrue") ? test2.args[0] : void 0;
  const tested = textOf(at.left);
  return loop?.kind === "for" && [tested, `keys(${tested})`, `values(${tested})`].includes(textOf(loop.collection));
}
function isHarmless({ plan }, at) {
  if (isSpareTest(ancestorsOf(plan.tree, at)[0], at)) return true;
  const conditional = ancestorsOf(plan.tree, at).find(
    (node) => node.kind !== "wrapped" && !(node.kind === "binary" && node.operator === (at.operator === "!=" ? "&&" : "||"))
  );
  if (conditional?.kind !== "conditional" || !contains2(conditional.condition, at) || !isEmptyLiteral(at.right))
    return false;
  const [taken, skipped] = at.operator === "!=" ? [conditional.whenTrue, conditional.whenFalse] : [conditional.whenFalse, conditional.whenTrue];
  const arm = unwrap(taken);
  const walked = arm.kind === "for" ? arm.collection : arm.kind === "call" && /^to(set|list|map)$/.test(arm.name) ? arm.args[0] : arm;
  return isEmptyLiteral(skipped) && !!walked && textOf(walked) === textOf(at.left);
}
function explainComparison(scene, event) {
  const { at, left, right } = event;
  const [leftType, rightType] = [typeOf(left), typeOf(right)];
  const isEmptyOfNoType = [left, right].some(
    (side) => !isUnseen(side) && membersOf(side).length === 0 && typeOf(side).hasAny
  );
  if (leftType.kind === rightType.kind && !isEmptyOfNoType) return void 0;
  const isDeclared = scene.pass === "validate" && (isUnseen(left) || isUnseen(right));
  const isSlip = isDeclared ? familyOf2(leftType) === familyOf2(rightType) : areAlike(left, right) || isSetKeyAsIndex(at, left, right) || isYamlWord(left, right);
  const mayTestType = !isPrimitive(leftType) && (mayHaveOtherType(scene, left) || mayHaveOtherType(scene, right));
  if (!isSlip || mayTestType || hasWorkingTwin(scene, at)) return void 0;
  const hint = isYamlWord(left, right) ? " In YAML, a bare `yes`, `no`, `on` or `off` is a bool." : isSetKeyAsIndex(at, left, right) ? " In a `for` over a set, the first name is the member again, not a position." : typeSource(left) || typeSource(right);
  return {
    at,
    severity: isHarmless(scene, at) ? "note" : "warning",
    problem: `This comparison is always ${at.operator === "==" ? "false" : "true"}`,
    cause: `${capitalised(nameOf(at.left, "the left side"))} is ${describeExactly(leftType)} and ${nameOf(at.right, "the right side")} is ${describeExactly(rightType)}. \`${at.operator}\` converts nothing, so values of different types are never equal.${hint}`,
    advice: isPrimitive(leftType) ? "Give both sides one type." : "Compare the `length()`, or give both sides one type.",
    culprits: [left, right],
    trace: () => stepsTo(left, right),
    rewrites: () => comparable(event)
  };
}
function explainContains(scene, { at, args: [list2, sought] }) {
  if (!list2 || !sought || sought.kind === "null") return void 0;
  const type = typeOf(sought);
  const [element, ...others] = memberTypes(typeOf(list2));
  if (!element || !isPrimitive(element) || !isPrimitive(type) || element === type || others.some((other) => other !== element))
    return void 0;
  const isSlip = scene.pass === "validate" && (isUnseen(list2) || isUnseen(sought)) || membersOf(list2).some((member) => areAlike(member, sought));
  if (!isSlip) return void 0;
  return {
    at,
    severity: "warning",
    problem: "This `contains()` is always false",
    cause: `It looks for a ${type.kind} among ${element.kind}s, and converts nothing.`,
    advice: `Look for a ${element.kind}.`,
    culprits: [list2, sought],
    trace: () => stepsTo(list2, sought),
    rewrites: () => at.args[1] ? [
      {
        description: `Convert it to a ${element.kind}`,
        edits: callOn(`to${element.kind}`, at.args[1]),
        caution: "It can now be true, which may change the plan."
      }
    ] : []
  };
}
var neverEqual = {
  id: "never-equal",
  summary: "A comparison that can't be true, as its sides differ in type",
  manual: {
    why: '`==` and `contains()` convert nothing. `[]` is a tuple and `{}` is an object, so a list or map never equals them, even when it is empty. `"443"` is not `443`, and the keys of a map are always strings.',
    bad: `variable "ranges" {
  type    = list(string)
  default = []
}

output "ranges" {
  value = var.ranges == [] ? ["10.0.0.0/8"] : var.ranges
}`,
    good: `variable "ranges" {
  type    = list(string)
  default = []
}

output "ranges" {
  value = length(var.ranges) == 0 ? ["10.0.0.0/8"] : var.ranges
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "mixed-comparison") return explainComparison(scene, event);
    return event.kind === "watched-call" && event.at.name === "contains" ? explainContains(scene, event) : void 0;
  }
};

// src/rules/operand-type.ts
var USES = {
  condition: { role: "a condition", diagnostic: "Incorrect condition type" },
  filter: { role: "the condition of a `for`", diagnostic: "Invalid 'for' condition" },
  operand: { role: "an operand", diagnostic: "Invalid operand" },
  interpolation: { role: "a part of a string", diagnostic: "Invalid template interpolation value" },
  key: { role: "a key", diagnostic: "Incorrect key type" },
  index: { role: "an index", diagnostic: "Invalid index" }
};
var operandType = {
  id: "operand-type",
  summary: "An operator, condition, key, template or `for` is given a value of the wrong type",
  manual: {
    why: 'Terraform has no truthiness: a condition needs a bool, or the string `"true"` or `"false"`. Arithmetic needs numbers, a template or key needs something that converts to a string, and `for` needs a collection.',
    bad: `locals {
  zones = ["a", "b"]
}

output "summary" {
  value = "zones: \${local.zones}"
}`,
    good: `locals {
  zones = ["a", "b"]
}

output "summary" {
  value = "zones: \${join(", ", local.zones)}"
}`
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind !== "unusable" && fault.kind !== "not-iterable") return void 0;
    const { at, value } = fault;
    const isLoop = fault.kind === "not-iterable";
    const subject = capitalised(nameOf(isLoop ? fault.expression.collection : fault.at));
    const isText = !isLoop && typeOf(value).kind === "string";
    const wanted = isLoop ? "a collection" : describeType(fault.wanted);
    const isStructureInText = !isLoop && fault.use === "interpolation" && !isPrimitive(typeOf(value));
    return {
      at,
      problem: `${subject} can't be ${isLoop ? "walked by `for`" : USES[fault.use].role}`,
      diagnostic: isLoop ? "Iteration over non-iterable value" : USES[fault.use].diagnostic,
      cause: isText ? `It is a string that does not read as ${wanted}.` : `It is ${describe(value)}, where ${wanted} is needed.${typeSource(value)}`,
      advice: isStructureInText ? "Use `join()` or `jsonencode()`, or pick one part of it." : `Give it ${wanted}.`,
      culprits: [value],
      dependsOnContent: isText,
      trace: () => stepsTo(value),
      rewrites: () => workingGuards(scene)
    };
  }
};

// src/rules/null-value.ts
function nullUse(event) {
  if (event.kind === "null-source") {
    const { expression, value: value2 } = event;
    if (expression.kind === "for") {
      const neutral = ["map", "object"].includes(value2.type?.kind ?? "") ? "{}" : "[]";
      return {
        source: expression.collection,
        value: value2,
        effect: "`for` can't walk a null",
        diagnostic: "Iteration over null value",
        neutral
      };
    }
    const { source: source2 } = expression;
    if (expression.kind === "splat")
      return {
        source: source2,
        value: value2,
        effect: "a null list can't be splatted",
        diagnostic: "Splat of null value",
        neutral: "[]"
      };
    if (expression.kind === "index")
      return { source: source2, value: value2, effect: "a null has no elements", diagnostic: "Attempt to index null value" };
    return {
      source: source2,
      value: value2,
      effect: `a null has no ${code(expression.name)}`,
      diagnostic: "Attempt to get attribute from null value"
    };
  }
  if (event.kind === "unusable" && event.value.kind === "null") {
    const { role, diagnostic } = USES[event.use];
    const neutral = event.wanted.kind === "bool" ? "false" : void 0;
    return {
      source: event.at,
      value: event.value,
      effect: `a null can't be ${role}`,
      diagnostic: event.use === "condition" ? "Null condition" : diagnostic,
      neutral
    };
  }
  if (event.kind !== "call") return void 0;
  const position = event.failure.argument ?? -1;
  const [source, value] = [event.expression.args[position], event.args[position]];
  if (!source || value?.kind !== "null") return void 0;
  return {
    source,
    value,
    effect: `${code(`${event.expression.name}()`)} refuses a null`,
    diagnostic: "Invalid function argument"
  };
}
function whyNull(value) {
  const links = passage(value);
  const declared = links.findLast(({ origin }) => origin.kind === "variable")?.origin;
  if (declared?.kind !== "variable" || declared.at.file.remote) return "";
  const variable = `${code(addressOf(declared.at))} ${placeOf(declared.at)}`;
  if (links.some(({ origin, value: held }) => origin.kind === "default" && held.kind === "null"))
    return ` ${variable} is not set, and its default is null.`;
  const isOmitted = links.some(
    ({ origin }) => origin.kind === "part" && origin.inputs[0].kind === "null" && !origin.inputs[0].origin
  );
  return isOmitted ? ` An \`optional()\` attribute of ${variable} that is left out is there all the same, as null.` : "";
}
function rewrites4(scene, { source, value, neutral }) {
  const calls = passage(value).flatMap(
    ({ origin }) => origin.kind === "part" || origin.kind === "call" ? [origin.at] : []
  );
  const found = [
    ...workingGuards(scene),
    ...[.../* @__PURE__ */ new Set([source, ...calls])].flatMap((call2) => defaultForNull(scene, call2))
  ];
  if (!staticPath(source)) return found;
  const text = textOf(source);
  if (neutral) {
    const edits = [replace(source, `coalesce(${text}, ${neutral})`)];
    found.push({
      description: `Treat null as \`${neutral}\``,
      edits,
      caution: `Check that \`${neutral}\` is what a null should mean here.`
    });
  }
  const ancestors = ancestorsOf(scene.plan.tree, source);
  const steps = ancestors.findIndex((node) => !staticPath(node));
  const whole = (steps < 0 ? ancestors : ancestors.slice(0, steps)).at(-1);
  if (whole) {
    const edits = [
      replace(whole, fitted(`${text} != null ? ${textOf(whole)} : null`, steps < 0 ? void 0 : ancestors[steps]))
    ];
    found.push({
      description: "Guard it with a conditional",
      edits,
      caution: "It gives null where the value is null."
    });
  }
  return found;
}
var nullValue = {
  id: "null-value",
  summary: "A null is indexed, walked, tested, put in a string or passed where it is refused",
  manual: {
    why: "An `optional()` attribute that is left out exists, as null, so the defaults of `try()` and `lookup()` do not apply to it; `coalesce()` does. A local is evaluated even where nothing uses it. Before Terraform 1.12 and OpenTofu 1.10, `&&` and `||` evaluate both sides, so only a conditional guards against null.",
    bad: `variable "topic" {
  type    = object({ subscribers = optional(list(string)) })
  default = {}
}

output "subscribers" {
  value = [for name in try(var.topic.subscribers, []) : lower(name)]
}`,
    good: `variable "topic" {
  type    = object({ subscribers = optional(list(string)) })
  default = {}
}

output "subscribers" {
  value = [for name in coalesce(var.topic.subscribers, []) : lower(name)]
}`
  },
  explain(scene) {
    const use = nullUse(scene.event);
    if (!use) return void 0;
    const isMisguarded = workingGuards(scene).length > 0;
    return {
      at: scene.event.at,
      problem: `${capitalised(nameOf(use.source))} is null`,
      diagnostic: use.diagnostic,
      sharedCause: `${scene.definition.key} ${textOf(use.source)}`,
      cause: `${capitalised(use.effect)}.${whyNull(use.value)}${isMisguarded ? ` In ${scene.plan.release.name}, \`&&\` and \`||\` evaluate both sides, so they guard nothing.` : ""}`,
      advice: "Guard it with a conditional, or give it a default with `coalesce()`.",
      culprits: [use.value],
      trace: () => stepsTo(use.value),
      rewrites: () => rewrites4(scene, use)
    };
  }
};

// src/rules/plan-error.ts
var PROBLEMS = {
  range: "The supplied plan reports an error here",
  block: "The supplied plan reports an error inside this block",
  root: "The supplied plan reports an error in this root"
};
function explainPlanError(at, summary, precision) {
  return {
    at,
    problem: PROBLEMS[precision],
    diagnostic: summary,
    cause: "",
    advice: `Its ${summary ? "details are" : "text is"} left out, since a plan's errors can quote secrets: see the plan's own output.`,
    culprits: [],
    trace: () => []
  };
}
var planError = {
  id: "plan-error",
  summary: "An error of a supplied plan that no other rule explains",
  manual: {
    why: "Given the output of a failed `terraform plan -json`, preplan puts each of its errors at its place in the code. One that another rule explains is reported under that rule, with its cause and rewrite. The rest come here: failed conditions, a provider's errors, and faults in values that only the plan has. Only Terraform's fixed summaries are shown, since an error's text can quote a secret. The example is reported once its failed plan is supplied.",
    needsPlan: true,
    bad: `variable "replicas" {
  type    = number
  default = 0

  validation {
    condition     = var.replicas > 0
    error_message = "There must be a replica."
  }
}`,
    good: `variable "replicas" {
  type    = number
  default = 1

  validation {
    condition     = var.replicas > 0
    error_message = "There must be a replica."
  }
}`
  },
  // The analysis makes these from the plan, not from an incident.
  explain: () => void 0
};

// src/rules/sensitive-for-each.ts
function markSource(links) {
  const own = links.map(({ origin: origin2 }) => origin2).filter(({ at }) => !at.file.remote);
  const origin = own.find(({ at }) => "labels" in at && at.type !== "resource" && at.body.attributes.has("sensitive")) ?? own.at(-1);
  if (!origin) return "a remote module";
  const read2 = links.findLast((link) => link.origin.kind === "part")?.origin;
  if (read2?.kind === "part" && (origin === read2 || origin.kind === "resource"))
    return `${nameOf(read2.at, "an attribute")} ${placeOf(read2.at)}`;
  return `${"labels" in origin.at ? code(addressOf(origin.at)) : origin.kind === "call" ? code(`${origin.at.name}()`) : "a value"} ${placeOf(origin.at)}`;
}
function unmarked({ plan }, expression, open = "", close = "") {
  const variables = moduleAt(plan.tree, expression)?.variables;
  const isAlwaysMarked = referencesIn(expression).some(
    ({ key }) => variables?.get(key.replace(/^var\./, ""))?.sensitive
  );
  return isAlwaysMarked ? surround(expression, `nonsensitive(${open}`, `${close})`) : surround(expression, `nonsensitive(sensitive(${open}`, `${close}))`);
}
function rewrites5(scene, { attribute, value, block }, links) {
  const found = [];
  for (const { origin } of links) {
    if (origin.kind !== "conditional" || !(origin.inputs[0].marks & SENSITIVE) || origin.at.condition.kind !== "binary")
      continue;
    const edits = unmarked(scene, origin.at.condition);
    found.push({
      description: "Unmark the test alone",
      edits,
      caution: "The plan then shows whether the test is true."
    });
  }
  const map = unwrap(attribute.value);
  const isDeclaredMap = typeOf(value).kind === "map" && staticPath(map)?.[0] === "var" && !links.some(({ origin }) => origin.kind === "call");
  if (isDeclaredMap && block.type !== "dynamic") {
    const values = usesOf(scene.definition, "each.value").map((use) => replace(use, `${textOf(map)}[each.key]`));
    const edits = [...unmarked(scene, map, "toset(keys(", "))"), ...values];
    found.push({
      description: "Iterate over the names, and look each value up",
      edits,
      caution: "The map's keys then show in plans and addresses. Its values stay sensitive."
    });
  }
  return found;
}
var sensitiveForEach = {
  id: "sensitive-for-each",
  summary: "A sensitive or ephemeral value gives the keys of `for_each`",
  manual: {
    why: "Keys appear in addresses and in plan output, so Terraform refuses a `for_each` that is sensitive as a whole. A map with sensitive values inside is fine, but `toset()`, `coalesce()`, a JSON round trip or a conditional can spread the mark to the whole. Iterate over names that are not secret, and look the secrets up by `each.key`.",
    bad: `variable "secrets" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "secret" {
  for_each = var.secrets
  input    = each.value
}`,
    good: `variable "secrets" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "secret" {
  for_each = toset(["smtp", "webhook"])
  input    = var.secrets[each.key]
}`
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind !== "repetition" || fault.problem !== "sensitive" && fault.problem !== "ephemeral")
      return void 0;
    const links = markTrail(fault.value, fault.problem === "sensitive" ? SENSITIVE : EPHEMERAL);
    const isSpread = links.some(
      ({ origin }) => origin.kind === "conditional" && origin.inputs.some((input) => input.marks & SENSITIVE)
    );
    return {
      at: fault.at,
      problem: `This \`${fault.attribute.name}\` is ${fault.problem}`,
      diagnostic: diagnosticOf(fault),
      cause: `It takes the mark from ${markSource(links)}, and Terraform won't put such a value in an address.` + (isSpread ? " A conditional is marked if its condition or either arm is." : ""),
      advice: "Iterate over names that are not secret, and look each secret up by `each.key`.",
      culprits: [fault.value],
      trace: () => stepsOf(links),
      rewrites: () => fault.problem === "sensitive" ? rewrites5(scene, fault, links) : []
    };
  }
};

// src/rules/rewrites/count-to-for-each.ts
var isCountIndex = (key) => textOf(unwrap(key)) === "count.index";
var isCertificate = (set) => set.endsWith(".domain_validation_options");
function countWalking({ definition }, index2) {
  const isRepeatable = definition.kind === "resource" || definition.kind === "call";
  return isRepeatable && isCountIndex(index2.key) ? definition.source.count : void 0;
}
function walkOf({ plan, module }, source, value) {
  const [set, members, type] = [textOf(source), membersOf(value), typeOf(value)];
  const item = singular(source);
  const isPlain = type.kind === "set" && type.element === STRING;
  const isNumbers = type.kind === "set" && type.element.kind === "number";
  const attribute = isCertificate(set) ? "domain_name" : keyAttribute(members);
  if (!isPlain && !isNumbers && !attribute) return void 0;
  const key = isNumbers ? `tostring(${item})` : `${item}.${attribute}`;
  const names = members.map((member) => member.kind === "object" ? member.data.get(attribute) : member);
  const { root, target } = plan.tree;
  const isFixed = module === root.module && target.kind === "root" && target.environments.length === 1 && !(value.deep & UNPRINTABLE) && names.length > 0 && names.every((name) => name?.kind === "string");
  return {
    set,
    size: members.length,
    collection: isPlain ? set : `{ for ${item} in ${set} : ${key} => ${item} }`,
    empty: isPlain ? "toset([])" : "{}",
    position: isPlain || isNumbers ? `index(tolist(${set}), each.value)` : `index(sort([for ${item} in ${set} : ${key}]), each.key)`,
    keys: isFixed ? names.map((name) => name.data).sort() : void 0
  };
}
function forEachLike(given, walk) {
  const count = unwrap(given);
  if (count.kind === "conditional") {
    const [whenTrue, whenFalse] = [count.whenTrue, count.whenFalse].map(
      (arm) => textOf(arm) === "0" ? walk.empty : forEachLike(arm, walk)
    );
    return whenTrue && whenFalse && `${textOf(count.condition)} ? ${whenTrue} : ${whenFalse}`;
  }
  const isLength = isCallOf(count, "length") && isListOf(count.args[0], walk.set);
  if (isLength || count.kind === "number" && Number(count.digits) === walk.size) return walk.collection;
  return isCertificate(walk.set) && !(count.kind === "number" && walk.size > 0) ? walk.collection : void 0;
}
var isListOf = (list2, set) => [set, `tolist(${set})`, `sort(${set})`].includes(textOf(list2));
function insideEdits({ definition, module }, walk, forEach) {
  const edits = [];
  const uses = new Set(usesOf(definition, "count.index"));
  if ([...uses].some((use) => allowsOnlyKey(definition, use))) return void 0;
  for (const attribute of attributesOf(definition)) {
    visit(attribute.value, (node) => {
      const [list2, position] = node.kind === "index" ? [node.source, node.key] : node.kind === "call" && node.name === "element" ? node.args : [];
      if (!list2 || !position || !isCountIndex(position)) return;
      const twin = isCallOf(list2, "values") ? blockNamed(module, list2.args[0]) : void 0;
      const isTwin = twin?.forEach && textOf(unwrap(twin.forEach.value)) === forEach;
      if (!isTwin && !isListOf(list2, walk.set)) return;
      edits.push(replace(node, isTwin ? `${twin.address}[each.key]` : "each.value"));
      uses.delete(unwrap(position));
    });
  }
  return [...edits, ...[...uses].map((use) => replace(use, walk.position))];
}
function outsideEdits({ node, parent, attribute, user }, walk) {
  const index2 = parent?.kind === "index" && parent.source === node ? parent : void 0;
  const brackets = index2 && span(node, node.end, index2.end);
  if (attribute.name === "depends_on") return brackets ? [replace(brackets, "")] : [];
  if (attribute.name === "replace_triggered_by" || user?.kind === "import" && attribute.name === "to") {
    const key = index2?.key.kind === "number" ? walk.keys?.[Number(index2.key.digits)] : void 0;
    return !brackets ? [] : key === void 0 ? void 0 : [replace(brackets, `[${quote(key)}]`)];
  }
  if (index2 && textOf(index2.key) === walk.position) return [replace(index2.key, "each.key")];
  return parent && isCallOf(parent, "length") ? [] : callOn("values", node);
}
function movedBlocks({ definition, plan }, { keys: keys2 }) {
  const { key, range: range2 } = definition;
  const isStored = definition.kind !== "resource" || definition.source.mode === "managed";
  if (!keys2 || !isStored || !plan.release.movedBlocks || isJsonPath(range2.file.path) || !plan.inputs.state.mayHave(key))
    return [];
  const lineEnd = range2.end + range2.file.text.slice(range2.end).search(/\r?\n|$/);
  const moves = keys2.map(
    (name, position) => `

moved {
  from = ${key}[${position}]
  to   = ${key}[${quote(name)}]
}`
  );
  return [after(span(range2, lineEnd, lineEnd), moves.join(""))];
}
function countToForEach(scene, index2, count, set) {
  const { definition, module } = scene;
  const walk = walkOf(scene, index2.source, set);
  const forEach = walk && forEachLike(count.value, walk);
  if (!forEach) return [];
  const parts = [
    insideEdits(scene, walk, forEach),
    ...mentionsOf(module, definition.key).map((mention) => outsideEdits(mention, walk))
  ];
  if (!parts.every((part) => part !== void 0)) return [];
  const moves = movedBlocks(scene, walk);
  const order = moves.length > 0 ? " The `moved` blocks assume that existing instances are in sorted order: check them against the state." : "";
  return [
    {
      description: "Walk the set with `for_each`",
      edits: [...rename(count, "count", "for_each"), replace(count.value, forEach), ...parts.flat(), ...moves],
      caution: `The instances are keyed by name, no longer by number.${order}`,
      rekeys: [definition.key]
    }
  ];
}

// src/rules/rewrites/set-member.ts
var startsInSplat = (source) => /^(\[\*\]|\.\*)/.test(textOf(source));
function asList2(source, set) {
  if (startsInSplat(source)) return [];
  const type = typeOf(set);
  const name = type.kind === "set" && type.element === STRING && set.kind !== "set" ? "sort" : "tolist";
  const caution = "A set has no order of its own: the position is Terraform's sorted one, and shifts when a member is added.";
  return [{ description: `Make a list of it with \`${name}()\``, edits: callOn(name, source), caution }];
}
function writtenKey({ module }, { source, key }, attribute) {
  if (source.kind !== "attribute" || key.kind !== "number") return void 0;
  const blocks = module.resources.get(textOf(source.source))?.config.blocks ?? [];
  if (blocks.some(({ type, labels }) => type === "dynamic" && labels[0] === source.name)) return void 0;
  const written2 = blocks.filter(({ type }) => type === source.name)[Number(key.digits)];
  return written2?.body.attributes.get(attribute)?.value;
}
function setMember(scene, index2, set, key) {
  const { source } = index2;
  if (startsInSplat(source)) return [];
  const members = membersOf(set);
  const brackets = span(index2, source.end, index2.end);
  const isInput = ownPassage(set).some(({ origin }) => origin.kind === "variable");
  const found = [];
  if (members.length === 1 && textOf(index2.key) === "0" && !isInput) {
    const edits = [before(index2, "one("), replace(brackets, ")")];
    found.push({
      description: "`one()` takes the only member",
      edits,
      caution: "It fails once the set has a second member."
    });
  }
  const attribute = keyAttribute(members);
  const written2 = attribute === void 0 ? void 0 : writtenKey(scene, index2, attribute);
  if (attribute !== void 0 && (written2 || typeOf(key) === STRING)) {
    const item = singular(source, index2);
    const map = surround(source, `{ for ${item} in `, ` : ${item}.${attribute} => ${item} }`);
    found.push({
      description: `Pick it by its \`${attribute}\`, as a set has no order`,
      edits: written2 ? [...map, replace(brackets, `[${textOf(written2)}]`)] : map,
      caution: "Check that this is the member that you meant."
    });
  }
  return [...found, ...asList2(source, set)];
}

// src/rules/set-index.ts
function rewrites6(scene) {
  const { expression: index2, collection, key } = asPlanned(scene);
  const count = countWalking(scene, index2);
  return [
    ...count ? countToForEach(scene, index2, count, collection) : [],
    ...setMember(scene, index2, collection, key)
  ];
}
function explain(at, source, set, how) {
  return {
    at,
    problem: `${capitalised(nameOf(source))} is a set, which has no positions`,
    diagnostic: "Invalid index",
    cause: `${how}${typeSource(set)}`,
    advice: "Walk it with `for` or `for_each`, take its only member with `one()`, or make a list of it with `tolist()`.",
    culprits: [set],
    trace: () => stepsTo(set),
    rewrites: () => asList2(source, set)
  };
}
var setIndex = {
  id: "set-index",
  summary: "An index on a set, a provider's sets included",
  manual: {
    why: "A set has members but no positions, so `[0]`, `[count.index]` and `element()` fail on it. Many provider attributes that print like lists are sets, such as a certificate's `domain_validation_options`. Walk a set with `for_each`, keyed by something that is known during the plan, or take its only member with `one()`.",
    bad: `variable "admins" {
  type    = set(string)
  default = ["platform", "security"]
}

resource "terraform_data" "grant" {
  count = length(var.admins)
  input = var.admins[count.index]
}`,
    good: `variable "admins" {
  type    = set(string)
  default = ["platform", "security"]
}

resource "terraform_data" "grant" {
  for_each = var.admins
  input    = each.value
}`
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind === "set-index") {
      const { expression, collection } = fault;
      const how = `It can't be indexed by ${nameOf(expression.key, expression.key.kind === "number" ? code(expression.key.digits) : "a key")}.`;
      return {
        ...explain(expression, expression.source, collection, how),
        anchor: countWalking(scene, expression),
        rewrites: () => rewrites6({ ...scene, event: fault })
      };
    }
    if (fault.kind !== "call") return void 0;
    const { cause } = fault.failure;
    if (cause?.kind === "set-index") {
      const found = explain(fault.expression, cause.expression.source, cause.collection, "The template indexes it.");
      return { ...found, diagnostic: "Error in function call", rewrites: void 0 };
    }
    const [source, set] = [fault.expression.args[0], fault.args[0]];
    if (fault.expression.name !== "element" || !source || !set || set.kind === "null" || typeOf(set).kind !== "set")
      return void 0;
    return {
      ...explain(fault.expression, source, set, "`element()` reads by position."),
      diagnostic: "Error in function call"
    };
  }
};

// src/rules/set-order.ts
var KEEPS_ORDER = /* @__PURE__ */ new Set(["tolist", "distinct", "compact", "formatlist", "values", "keys", "sort"]);
var DEEPEST2 = 12;
function sortedBy(list2, depth = 0) {
  const links = ownPassage(list2);
  for (const [index2, { origin, value }] of links.entries()) {
    const isLiteralMap = isMapping(value) && origin.kind === "expression" && origin.at.kind === "object";
    if (isLiteralMap)
      return [...value.data.keys()].join() === sortedKeys(value).join() ? void 0 : links.slice(0, index2 + 1);
    const makesSet = origin.kind === "converted" || origin.kind === "call" && /^(toset|setunion|setsubtract)$/.test(origin.at.name);
    const isFromLists = origin.inputs.every(
      (input2) => isSequence(input2) && input2.kind !== "set" && isWhollyKnown(input2)
    );
    if (value.kind !== "set" || !makesSet || !isFromLists) continue;
    const sorted = value.data.map(identityOf);
    const kept = new Set(sorted);
    const written2 = new Set(
      origin.inputs.flatMap(membersOf).map(identityOf).filter((member) => kept.has(member))
    );
    return [...written2].join() === sorted.join() ? void 0 : links.slice(0, index2 + 1);
  }
  const last = links.at(-1)?.origin;
  const isCall = last?.kind === "call" && KEEPS_ORDER.has(last.at.name);
  const isWalk = last?.kind === "expression" && last.at.kind !== "tuple" && last.at.kind !== "object";
  const input = last?.inputs.at(isCall ? -1 : 0);
  const earlier = (isCall || isWalk) && input && depth < DEEPEST2 ? sortedBy(input, depth + 1) : void 0;
  return earlier && [...links, ...earlier];
}
function readIn(event) {
  if (event.kind === "positional-read") return { list: event.collection, source: event.at.source, position: event.key };
  if (event.kind !== "watched-call" || event.at.name !== "element" || event.at.args[1]?.kind === "number")
    return void 0;
  return event.at.args[0] && { list: event.args[0], source: event.at.args[0], position: event.args[1] };
}
var counterOf = ({ position }) => position && ownPassage(position).at(-1)?.origin;
var readsByCounter = /* @__PURE__ */ new WeakMap();
function partnersOf({ plan }, read2) {
  let reads = readsByCounter.get(plan);
  if (!reads) {
    readsByCounter.set(plan, reads = /* @__PURE__ */ new Map());
    for (const { event } of plan.observations) {
      const other = readIn(event);
      const counter2 = other && counterOf(other)?.at;
      if (counter2 && !reads.get(counter2)?.push(other)) reads.set(counter2, [other]);
    }
  }
  const counter = counterOf(read2);
  if (counter?.kind !== "expression" || counter.at.kind === "binary" && counter.inputs.length > 1) return [];
  const walked = counter.inputs[0];
  const others = (reads.get(counter.at) ?? []).filter((other) => counterOf(other)?.inputs[0] === walked);
  return walked && isSequence(walked) ? [...others, { list: walked, source: counter.at, position: void 0 }] : others;
}
function isWrittenInOrder({ list: list2 }) {
  const last = ownPassage(list2).at(-1)?.origin;
  const isWritten = !last || last.kind === "part" || last.kind === "expression" && last.at.kind === "tuple";
  return isWritten && list2.kind !== "set" && !ownPassage(list2).some(({ value }) => value.kind === "set");
}
function rewrites7(links) {
  const calls = links.flatMap(({ origin }) => origin.kind === "call" ? [origin.at] : []);
  const caution = "The elements return to the order in which they are written.";
  const { at } = links.at(-1).origin;
  const type = "name" in at && at.name === "type" && "value" in at ? at.value : void 0;
  if (type && isCallOf(type, "set"))
    return [
      {
        description: "Take a list, which keeps the order",
        edits: rename(type, "set", "list"),
        caution: `${caution} Repeats are kept.`
      }
    ];
  const [outer, inner] = calls.slice(-2);
  if (outer?.name !== "tolist" || !inner?.args[0] || outer.args[0] !== inner) return [];
  return [
    {
      description: "`distinct()` drops repeats and keeps the order",
      edits: keepOnly(outer, inner.args[0], "distinct(", ")"),
      caution
    }
  ];
}
function pairsIn(scene) {
  const { event } = scene;
  if (event.kind === "watched-call" && event.at.name === "zipmap" && event.at.args.length === 2 && event.args.length === 2) {
    const [keys2, values] = event.args.map((list2, index2) => ({
      list: list2,
      source: event.at.args[index2],
      position: void 0
    }));
    return [[keys2, values]];
  }
  const read2 = readIn(event);
  return read2 ? partnersOf(scene, read2).map((partner) => [read2, partner]) : [];
}
var setOrder = {
  id: "set-order",
  summary: "A list that a set has reordered is paired by position with one that it has not",
  manual: {
    why: "A set forgets the order in which its members were written, and so do the instances of `for_each`: both come back sorted. Pairing them with another list by position then matches the wrong elements, and nothing fails. Keep the pairs together in a map.",
    bad: `locals {
  tiers  = toset(["web", "app"])
  ranges = ["10.0.1.0/24", "10.0.2.0/24"]
}

output "subnets" {
  value = zipmap(tolist(local.tiers), local.ranges)
}`,
    good: `output "subnets" {
  value = { web = "10.0.1.0/24", app = "10.0.2.0/24" }
}`
  },
  explain(scene) {
    if (scene.pass !== "plan") return void 0;
    for (const [sorted, written2] of pairsIn(scene).flatMap(([a, b]) => [[a, b], [b, a]])) {
      if (!isSequence(sorted.list) || !isSequence(written2.list) || sorted.list.data.length !== written2.list.data.length)
        continue;
      const links = textOf(sorted.source) === textOf(written2.source) ? void 0 : sortedBy(sorted.list);
      if (!links || !isWrittenInOrder(written2)) continue;
      const { at } = links.at(-1).origin;
      return {
        at: scene.event.at,
        anchor: at,
        severity: "warning",
        problem: "This pairs the wrong elements",
        cause: `${capitalised(nameOf(sorted.source, "one list"))} has been through a ${links.at(-1).value.kind === "set" ? "set" : "map"} ${placeOf(at)}, which sorted it, while ${nameOf(written2.source, "the other")} is still in the order in which it was written.`,
        advice: "Keep each pair together in a map, or use a list in place of the set.",
        culprits: [sorted.list],
        trace: () => [
          ...stepsOf(links),
          ...stepsTo(written2.list),
          { message: "It is read by position here", at: sorted.source }
        ],
        rewrites: () => rewrites7(links)
      };
    }
    return void 0;
  }
};

// src/rules/support/stringified.ts
function stringified(value) {
  if (typeOf(value) !== STRING) return void 0;
  const link = findLink(ownPassage(value), "converted");
  if (!link || !["number", "bool"].includes(typeOf(link.origin.inputs[0]).kind)) return void 0;
  const { at } = link.origin;
  const isUnasked = "kind" in at ? at.kind === "conditional" : /^type\b[^]*\(any\)/.test(at.file.text.slice(at.start, at.end));
  return isUnasked ? link : void 0;
}

// src/rules/silent-conversion.ts
function explain2(at, value, { origin }, problem) {
  const isConditional = "kind" in origin.at;
  const was = describeType(typeOf(origin.inputs[0]));
  return {
    at,
    severity: "warning",
    problem: `${problem}, as ${was} became a string on the way`,
    cause: isConditional ? `A conditional ${placeOf(origin.at)} gives both arms one type, and beside a string that is a string.` : `An element type of \`any\` ${placeOf(origin.at)} gives all the elements one type, and beside a string that is a string.`,
    advice: isConditional ? "Give both arms the same types, or use `null` for the empty arm." : "Declare an `object()` type, which keeps each attribute as it is.",
    culprits: [value],
    trace: () => stepsTo(value)
  };
}
function firstStringified(value) {
  if (value.kind === "string") return stringified(value) && value;
  for (const member of membersOf(value)) {
    const found = firstStringified(member);
    if (found) return found;
  }
  return void 0;
}
function typeRewrites(scene, { origin: { at } }) {
  const module = moduleAt(scene.plan.tree, at);
  const definition = module && definitionAt(module, at);
  return definition?.kind === "variable" ? explicitTypes(scene, definition.source) : [];
}
var silentConversion = {
  id: "silent-conversion",
  summary: "A number or bool silently becomes a string, which changes a comparison or encoded JSON",
  manual: {
    why: 'A conditional, `map(any)` and `list(any)` give their values one type. Beside a string, `443` becomes `"443"` and `true` becomes `"true"`. Arithmetic and conditions convert them back, but `==` does not, and `jsonencode()` writes the quotes.',
    bad: `variable "options" {
  type    = map(any)
  default = { engine = "postgres", multi_az = true }
}

output "standby" {
  value = var.options["multi_az"] == true
}`,
    good: `variable "options" {
  type    = object({ engine = string, multi_az = bool })
  default = { engine = "postgres", multi_az = true }
}

output "standby" {
  value = var.options["multi_az"] == true
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "watched-call" && /^(json|yaml)encode$/.test(event.at.name)) {
      const value = event.args[0] && firstStringified(event.args[0]);
      const link = value && stringified(value);
      return link && {
        ...explain2(event.at, value, link, `This ${event.at.name.slice(0, 4).toUpperCase()} has a value in quotes`),
        anchor: link.origin.at,
        rewrites: () => typeRewrites(scene, link)
      };
    }
    if (event.kind !== "mixed-comparison") return void 0;
    for (const [value, other] of [
      [event.left, event.right],
      [event.right, event.left]
    ]) {
      const link = stringified(value);
      if (link && typeOf(link.origin.inputs[0]) === typeOf(other)) {
        const problem = `This comparison is always ${event.at.operator === "==" ? "false" : "true"}`;
        return {
          ...explain2(event.at, value, link, problem),
          rewrites: () => [convertedBack(value === event.left ? event.at.left : event.at.right, typeOf(other))]
        };
      }
    }
    return void 0;
  }
};

// src/rules/try-hides-keys.ts
var tryHidesKeys = {
  id: "try-hides-keys",
  summary: "`try()` or `can()` makes a partly known value unknown, and it reaches `for_each` or `count`",
  manual: {
    why: "`for_each` needs only its keys during the plan, so a map with fixed keys and apply-time values is fine. But `try()` can't tell yet whether a value with an unknown part will fail, so it gives a wholly unknown result, keys and length included. Use the reference itself where it can't fail, and `lookup()` where a key may be missing.",
    bad: `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = { SIGNING_KEY = random_id.signing.hex }
}

resource "terraform_data" "setting" {
  for_each = try(local.settings, {})
  input    = each.value
}`,
    good: `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = { SIGNING_KEY = random_id.signing.hex }
}

resource "terraform_data" "setting" {
  for_each = local.settings
  input    = each.value
}`
  },
  explain(scene) {
    const keys2 = unknownKeys(scene);
    const link = keys2 && hidingTry(keys2.links);
    if (!keys2 || !link) return void 0;
    const { at: call2, argument } = link.origin;
    const name = `\`${call2.name}()\``;
    const where = call2.file === keys2.fault.at.file && call2.start >= keys2.fault.at.start && call2.end <= keys2.fault.at.end ? "" : ` ${placeOf(call2)}`;
    return {
      ...keys2.shared,
      anchor: call2,
      problem: `${name} hides ${keys2.subject}`,
      cause: `${capitalised(nameOf(argument, `the value given to ${name}`))} depends on ${sourceOf(keys2.links)}, which is known only after apply. ${name}${where} turns anything partly unknown wholly unknown.`,
      advice: `Refer to the value without ${name}. For a key that may be missing, use \`lookup()\` or an \`optional()\` attribute.`,
      rewrites: () => withoutTry(scene.plan, link, keys2.links)
    };
  }
};

// src/rules/undeclared-reference.ts
var KINDS = { var: "input variable", local: "local value", module: "module" };
var undeclaredReference = {
  id: "undeclared-reference",
  summary: "A name that the module does not declare",
  manual: {
    why: "Terraform checks names before it evaluates anything, so neither `try()` nor a conditional hides a wrong one. preplan says nothing where a name could be declared out of its sight: in a folder that Terragrunt adds files to, in a fragment, or beside a file that it can't read.",
    bad: `variable "region" {
  default = "eu-west-1"
}

output "region" {
  value = var.regoin
}`,
    good: `variable "region" {
  default = "eu-west-1"
}

output "region" {
  value = var.region
}`
  },
  explain({ event }) {
    if (event.kind !== "undeclared") return void 0;
    const { at, name, candidates } = event;
    const meant = nearMiss(name, candidates);
    const isBare = !name.includes(".");
    return {
      at,
      sharedCause: name,
      problem: `${code(name)} is not declared`,
      diagnostic: isBare ? "Invalid reference" : `Reference to undeclared ${KINDS[name.split(".")[0]] ?? "resource"}`,
      cause: meant ? `The module has ${code(meant)}.` : "No file of this module has it.",
      advice: isBare ? "If it is meant as text, put it in quotes." : "Declare it, or correct the name.",
      culprits: [],
      trace: () => [],
      rewrites: () => meant ? [
        {
          description: `Write ${code(meant)}`,
          edits: rename(at, name, meant),
          caution: "Check that this is the name that you meant."
        }
      ] : []
    };
  }
};

// src/rules/rewrites/static-keys.ts
var OWN_KEYS = "Key it by the collection's own keys, which are known";
var BY_POSITION = "Reordering the list will then change the instances, and a repeated value gives two.";
function withKeyVariable(loop) {
  if (loop.keyName && loop.keyName !== "_") return { key: loop.keyName, edits: [] };
  const key = freshName("key", loop);
  const head = /(?<=\bfor\s+)[\w-]+(\s*,\s*[\w-]+)?(?=\s+in\b[\s(]*$)/.exec(
    textOf(span(loop, loop.start, loop.collection.start))
  );
  const start = loop.start + (head?.index ?? 0);
  return { key, edits: head ? [replace(span(loop, start, start + head[0].length), `${key}, ${loop.valueName}`)] : [] };
}
function byOwnKeys(loop) {
  if (!loop.key || loop.groups) return [];
  const { key, edits } = withKeyVariable(loop);
  const isWhole = textOf(unwrap(loop.value)) === loop.valueName;
  const element = isWhole ? "each.value" : `${textOf(loop.collection)}[each.key]`;
  const substitutions = collectTraversals(loop.key, [], []).flatMap(
    ({ root }) => root.name === loop.valueName ? [replace(root, element)] : root.name === loop.keyName ? [replace(root, "each.key")] : []
  );
  const rebuilt = textWith(loop.key, substitutions);
  const oldKey = textOf(loop.key) === textOf(loop.value) ? "each.value" : isWhole || staticPath(loop.collection) ? operand(loop.key) === textOf(loop.key) ? rebuilt : `(${rebuilt})` : void 0;
  const caution = "If it is a list, they are positions, and reordering it will change the instances.";
  return [{ description: OWN_KEYS, edits: [...edits, replace(loop.key, key)], oldKey, caution }];
}
function withBraces(toset, list2) {
  const pad = (offset) => /\s/.test(list2.file.text[offset]) ? "" : " ";
  const inside = span(list2, list2.start + 1, list2.end - 1);
  return keepOnly(toset, inside, `{${pad(inside.start)}`, `${pad(inside.end - 1)}}`);
}
function namesFor({ items }) {
  const paths = items.map(
    (item) => item.kind === "string" ? ["", item.value] : staticPath(unwrap(item))?.filter((step) => step !== "data")
  );
  if (paths.includes(void 0)) return void 0;
  const slices = [
    [1, 2],
    [1, -1],
    [0, 2],
    [1, void 0],
    [0, void 0]
  ];
  return slices.map(
    ([from, to]) => paths.map(
      (path) => path.slice(from, to).filter((step) => step !== "").join("_")
    )
  ).find((names) => !names.includes("") && new Set(names).size === names.length);
}
function byPosition2(outer, list2) {
  const [index2, item] = [freshName("index", list2), singular(list2)];
  const edits = keepOnly(outer, list2, `{ for ${index2}, ${item} in `, ` : ${index2} => ${item} }`);
  return { description: "Key it by position, which is known", edits, oldKey: "each.value", caution: BY_POSITION };
}
function withoutToset(toset) {
  const members = unwrap(toset.args[0]);
  const found = [];
  const add2 = (description, edits) => void found.push({ description, edits, oldKey: "each.value" });
  const names = members.kind === "tuple" && namesFor(members);
  if (names) {
    const keys2 = members.items.map((item, index2) => before(item, `${printKey(names[index2])} = `));
    add2("Give each member a fixed name", [...withBraces(toset, members), ...keys2]);
  } else if (isCallOf(members, "values")) {
    add2("Use the map itself, whose keys are known", keepOnly(toset, members.args[0]));
  } else if (members.kind === "splat" && isCallOf(members.source, "values")) {
    const map = members.source.args[0];
    const [key, item] = [freshName("key", map), singular(map)];
    const part = textOf(members.each).replace(/^(\[\*\]|\.\*)/, "");
    add2(OWN_KEYS, keepOnly(toset, map, `{ for ${key}, ${item} in `, ` : ${key} => ${item}${part} }`));
  } else if (members.kind === "for" && !members.key) {
    const { key, edits } = withKeyVariable(members);
    add2(OWN_KEYS, [...withBraces(toset, members), ...edits, before(members.value, `${key} => `)]);
  }
  return [...found, byPosition2(toset, members)];
}
function rekeyings(scene, given) {
  const { module } = scene;
  const expression = unwrap(given);
  if (expression.kind === "for") return byOwnKeys(expression);
  if (isCallOf(expression, "toset")) return withoutToset(expression);
  if (expression.kind === "conditional") {
    const arms = [expression.whenTrue, expression.whenFalse];
    const [empty, full] = [arms.find(isEmptyLiteral), arms.find((arm) => !isEmptyLiteral(arm))];
    if (!empty || !full) return [];
    return rekeyings(scene, full).map((found) => ({ ...found, edits: [...found.edits, replace(empty, "{}")] }));
  }
  const [root, name, ...rest] = staticPath(expression) ?? [];
  if (rest.length > 0) return [];
  const local = root === "local" ? module.locals.get(String(name)) : void 0;
  if (local) return mentionsOf(module, `local.${name}`).length === 1 ? rekeyings(scene, local.value) : [];
  const type = root === "var" ? module.variables.get(String(name))?.type?.value : void 0;
  if (!type || !isCallOf(type, "set")) return [];
  const { edits, ...positional } = byPosition2(expression, expression);
  const description = "Take a list, and key it by position, which is known";
  return [{ ...positional, description, edits: [...edits, ...rename(type, "set", "list")] }];
}
function inputForOutput(links) {
  return links.flatMap(
    ({ origin: { at } }) => "kind" in at && at.kind === "attribute" && /^terraform_data\.[\w-]+(\[[^\]]*\])?\.output$/.test(textOf(at)) ? [
      {
        description: "`input` holds the same value, and is known during the plan",
        edits: rename(at, "output", "input", true),
        isEquivalent: true
      }
    ] : []
  );
}
function staticKeys(scene, { attribute, block }) {
  const { definition, module } = scene;
  if (block !== definition.range || attribute.name !== "for_each" || areKeysRead(module, definition.key)) return [];
  const uses = usesOf(definition, "each.key");
  if (uses.some((use) => allowsOnlyKey(definition, use))) return [];
  return rekeyings(scene, attribute.value).filter(({ oldKey }) => oldKey !== void 0 || uses.length === 0).map(({ description, edits, oldKey, caution }) => ({
    description,
    // Where the block read the old key, it must still get the same value.
    edits: [...edits, ...uses.map((use) => replace(use, oldKey))],
    caution: ["The instances get new keys.", caution].filter(Boolean).join(" "),
    rekeys: [definition.key]
  }));
}

// src/rules/unknown-count.ts
var unknownCount = {
  id: "unknown-count",
  summary: "`count` or `enabled` is known only at apply",
  manual: {
    why: 'Terraform must know during the plan how many instances there are. A test such as `id != null` or `id != ""` is unknown when the id is, although it looks certain. Decide from a value that is known: a bool of its own, or an object or list around the id.',
    bad: `resource "random_id" "zone" {
  byte_length = 4
}

resource "terraform_data" "record" {
  count = random_id.zone.hex != "" ? 1 : 0
}`,
    good: `variable "create_record" {
  type    = bool
  default = true
}

resource "terraform_data" "record" {
  count = var.create_record ? 1 : 0
}`
  },
  explain(scene) {
    const keys2 = unknownKeys(scene);
    if (!keys2) return void 0;
    const argument = findLink(keys2.links, "argument")?.origin.at;
    const unsettled = scene.plan.release.shortCircuits ? [] : keys2.links.map(({ origin }) => origin.at).filter(isLogic);
    return {
      ...keys2.shared,
      sharedCause: argument && `${argument.file.path}:${argument.start}`,
      problem: `${capitalised(keys2.subject)} is known only after apply`,
      cause: `It depends on ${sourceOf(keys2.links)}.${howItSpreads(keys2.links)}`,
      advice: "Decide it from something that is known during the plan, such as a bool variable or the length of a list.",
      rewrites: () => [...unsettled.map((logic) => asConditional(scene, logic)), ...inputForOutput(keys2.links)]
    };
  }
};

// src/rules/unknown-for-each.ts
var unknownForEach = {
  id: "unknown-for-each",
  summary: "The keys of `for_each`, or the members of its set, are known only at apply",
  manual: {
    why: "The keys of `for_each` become the instances' addresses, so Terraform needs them all during the plan. In a set, each member is a key. Use a map with keys that you write or configure, and keep ids and other apply-time results in its values.",
    bad: `resource "random_id" "disk" {
  count       = 2
  byte_length = 4
}

resource "terraform_data" "snapshot" {
  for_each = toset(random_id.disk[*].hex)
  input    = each.value
}`,
    good: `resource "random_id" "disk" {
  count       = 2
  byte_length = 4
}

resource "terraform_data" "snapshot" {
  for_each = { for index, hex in random_id.disk[*].hex : index => hex }
  input    = each.value
}`
  },
  explain(scene) {
    const keys2 = unknownKeys(scene);
    if (!keys2 || !["for_each", "id"].includes(keys2.fault.attribute.name)) return void 0;
    const isSet = keys2.fault.value.kind === "set";
    const isKeys = keys2.fault.attribute.name === "for_each";
    return {
      ...keys2.shared,
      problem: isKeys ? "These keys are known only after apply" : "This id is known only after apply",
      cause: isSet ? `Each member of a set is also its key, and one here comes from ${sourceOf(keys2.links)}.` : `${isKeys ? "They depend" : "It depends"} on ${sourceOf(keys2.links)}.${howItSpreads(keys2.links)}`,
      advice: isKeys ? "Use a map whose keys are fixed names, and keep apply-time values out of its keys and filters." : "Write the id out, or build it from variables.",
      rewrites: () => [...inputForOutput(keys2.links), ...staticKeys(scene, keys2.fault)]
    };
  }
};

// src/rules/untyped-conditional.ts
function untypedParts(value) {
  if (!holdsUnknown(value) || !typeOf(value).hasAny) return [];
  return value.kind === "unknown" ? [value] : membersOf(value).flatMap(untypedParts);
}
function untypedVariable({ plan }, values) {
  for (const { origin } of values.flatMap((value) => passage(value))) {
    const variable = origin.kind === "variable" || origin.kind === "placeholder" ? variableOf(plan.tree, origin.at) : void 0;
    if (variable && !origin.at.file.remote && declarationOf(plan, variable).type.hasAny) return variable;
  }
  return void 0;
}
var named = (variable) => `${code(`var.${variable.name}`)} ${placeOf(variable.block)}`;
function whyUntyped(scene, variable) {
  if (scene.pass === "validate" && variable) {
    return `Terraform first checks it without the variables' values, and the type of ${named(variable)} does not say what it holds.`;
  }
  return "A part of the value is known only after apply and has no type yet, as after `try()`, `jsondecode()` or a `for` over an unknown list.";
}
function explainArms(scene, fault) {
  const arms = [fault.whenTrue, fault.whenFalse];
  const parts = arms.flatMap(untypedParts);
  if (parts.length === 0 || clashBetween(arms.map(typeOf))) return void 0;
  const variable = untypedVariable(scene, [...parts, ...arms]);
  return {
    at: fault.at,
    problem: "An untyped value spoils this conditional",
    diagnostic: "Inconsistent conditional result types",
    cause: `${whyUntyped(scene, variable)} Terraform then finds no type that fits both arms.`,
    advice: "Give the variable a full type, or filter with `for ... if` instead.",
    culprits: arms,
    trace: () => [...stepsOf(unknownTrail(parts[0])), ...stepsTo(...arms)],
    rewrites() {
      const types = variable ? explicitTypes(scene, variable) : [];
      const others = armRewrites(scene, fault);
      return scene.pass === "validate" ? [...types, ...others] : [...others, ...types];
    }
  };
}
function explainInput(scene, fault) {
  const variable = variableOf(scene.plan.tree, fault.declaration);
  const parts = untypedParts(fault.value);
  if (!variable || !fault.wanted.hasAny || parts.length === 0 || clashBetween(membersOf(fault.value).map(typeOf)))
    return void 0;
  if (fault.mismatch?.reason !== "mixed-elements") return void 0;
  const source = untypedVariable(scene, parts);
  return {
    at: fault.at,
    problem: `${code(`var.${variable.name}`)} can't work out the type of its elements`,
    diagnostic: "Invalid value for input variable",
    cause: `${whyUntyped(scene, source)} With \`any\` for an element type, every element must already have one.`,
    advice: "Give the variable a full type, or plain `any`.",
    culprits: [fault.value],
    trace: () => [
      ...stepsOf(unknownTrail(parts[0])),
      { message: "The type is declared here", at: variable.type ?? variable.block.header }
    ],
    rewrites: () => [variable, ...source ? [source] : []].flatMap((untyped) => explicitTypes(scene, untyped))
  };
}
function explainOldForm(scene, { at, cause }) {
  if (cause.kind !== "missing-key" || cause.collection.kind !== "map" || scene.pass !== "plan") return void 0;
  const declared = cause.collection.origin?.kind === "variable" ? untypedVariable(scene, [cause.collection]) : void 0;
  if (!declared?.type || declared.block !== cause.collection.origin?.at || declarationOf(scene.plan, declared).type.kind !== "map")
    return void 0;
  const isAffected = !scene.plan.release.untypedArmPasses;
  return {
    at,
    severity: isAffected ? "warning" : "note",
    problem: `This conditional ${isAffected ? "is" : "would be"} unknown until apply before Terraform 0.12.6`,
    cause: `The arm that is not chosen asks ${named(declared)} for a key that it lacks, and the map's type does not say what it holds.`,
    advice: "Give the map an element type, such as `map(list(string))`.",
    culprits: [],
    trace: () => stepsTo(cause.collection),
    rewrites: () => explicitTypes(scene, declared)
  };
}
var untypedConditional = {
  id: "untyped-conditional",
  summary: "A conditional or an input fails because a variable, or a value known only at apply, has no type",
  manual: {
    why: "Terraform checks a module once with every variable unknown. One that is declared `any` or `map(any)`, or not at all, then has no type to compare, and a conditional can fail although the real values match. An explicit type cures it. Before Terraform 0.12.6, an arm that indexed such a map with a missing key also made the whole result unknown; that is a warning on those releases and a note on later ones.",
    bad: `variable "ranges" {
  type    = map(any)
  default = { office = ["192.0.2.0/24"] }
}

output "groups" {
  value = length(var.ranges) > 0 ? [var.ranges["office"], ["10.0.0.0/8"]] : []
}`,
    good: `variable "ranges" {
  type    = map(list(string))
  default = { office = ["192.0.2.0/24"] }
}

output "groups" {
  value = length(var.ranges) > 0 ? [var.ranges["office"], ["10.0.0.0/8"]] : []
}`
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === "arm-types") return explainArms(scene, event);
    if (event.kind === "input") return explainInput(scene, event);
    return event.kind === "untyped-arm" ? explainOldForm(scene, event) : void 0;
  }
};

// src/rules/index.ts
var RULES = [
  tryHidesKeys,
  deferredDataSource,
  unknownForEach,
  unknownCount,
  sensitiveForEach,
  forEachType,
  untypedConditional,
  conditionalTypes,
  setIndex,
  argumentExpansion,
  nullValue,
  moduleInput,
  argumentType,
  functionArgument,
  operandType,
  invalidIndex,
  duplicateKey,
  undeclaredReference,
  invalidConfiguration,
  droppedAttribute,
  silentConversion,
  neverEqual,
  setOrder,
  deadTry,
  needlessUnknown,
  planError
];

export {
  createRequire,
  node_module_exports,
  contentStart,
  lineAt,
  locate,
  offsetOf,
  textOf,
  compareRanges,
  isName,
  nodesIn,
  unquote,
  isJsonPath,
  isJson,
  parseBody,
  parseExpression,
  parseConfigFile,
  parseVariablesFile,
  require_node_buffer,
  referencesIn,
  iteratorOf,
  definitionsOf,
  downstreamOf,
  contains2 as contains,
  moduleAt,
  definitionAt,
  variableOf,
  attributesIn,
  attributesOf,
  ancestorsOf,
  span,
  textWith,
  SENSITIVE,
  EPHEMERAL,
  MADE_UP,
  FROM_PLAN,
  SNAPSHOT,
  CONCEALED,
  ENGINE_MARKS,
  ourMarks,
  toFloat,
  parseNum,
  formatNum,
  STRING,
  NUMBER,
  BOOL,
  ANY,
  OPAQUE,
  collectionOf,
  listOf,
  setOf,
  mapOf,
  tupleOf,
  objectOf,
  isPrimitive,
  isCollection,
  isUndecided,
  mapEntries,
  withoutOptional,
  withAnyOpaque,
  anyMemberType,
  isSequence,
  isMapping,
  isUnseen,
  membersOf,
  normalized,
  makeString,
  makeNumber,
  makeBool,
  makeNull,
  makeUnknown,
  makeOpaque,
  makeTuple,
  makeObject,
  makeList,
  makeMap,
  typeOf,
  withOrigin,
  withMarks,
  mapMembers,
  deepMarks,
  holdsUnknown,
  holdsOpaque,
  isWhollyKnown,
  passage,
  ownPassage,
  unknownCauses,
  quote,
  printKey,
  printValue,
  code,
  listed,
  addressOf,
  placeOf,
  isPrintable,
  sensitiveForEach,
  isSurelyEmpty,
  standInOf,
  planNames,
  identityOf,
  makeSet,
  isMismatch,
  convert,
  readConstraint,
  withDefaults,
  derived,
  trial,
  equals,
  entriesOf2 as entriesOf,
  Evaluator,
  evaluateMuted,
  checkConditions,
  modulePath,
  filesFor,
  declarationOf,
  receive,
  evaluateVariable,
  evaluateLiteral,
  tryHidesKeys,
  isLogic,
  deferredDataSource,
  invalidConfiguration,
  nullValue,
  explainPlanError,
  planError,
  unknownCount,
  unknownForEach,
  RULES
};
