#include <ledgehound/core/math.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace ledgehound::math {
namespace {

/// A number with twice a double's precision: `low` is what rounding to `high` lost.
struct DoubleDouble {
    double high = 0;
    double low = 0;
};

constexpr DoubleDouble exactSum(double a, double b) {
    const double sum = a + b;
    const double fromB = sum - a;
    return {sum, (a - (sum - fromB)) + (b - fromB)};
}

/// Into two halves of 26 bits, whose products are exact.
constexpr DoubleDouble split(double value) {
    const double scaled = value * (0x1p27 + 1);
    const double high = scaled - (scaled - value);
    return {high, value - high};
}

constexpr DoubleDouble exactProduct(double a, double b) {
    const DoubleDouble x = split(a);
    const DoubleDouble y = split(b);
    const double product = a * b;
    return {product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

constexpr DoubleDouble operator-(DoubleDouble a) { return {-a.high, -a.low}; }

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exactProduct(a.high, b.high);
    return {product.high, product.low + (a.high * b.low + a.low * b.high)};
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double quotient = a.high / b.high;
    return exactSum(quotient, (a + -(b * DoubleDouble{quotient})).high / b.high);
}

/// The coefficients of the Taylor series: the even ones are the cosine's, and the odd ones the sine's.
constexpr auto taylorCoefficients = [] {
    std::array<DoubleDouble, 22> terms{{{1}}};
    for (std::size_t power = 1; power < terms.size(); ++power)
        terms[power] = terms[power - 1] / DoubleDouble{static_cast<double>(power) * (power % 2 == 0 ? -1 : 1)};
    return terms;
}();

/// Sums every other term from `first` on. Only the three largest need the extra precision.
DoubleDouble taylorSum(std::size_t first, DoubleDouble square) {
    double tail = 0;
    for (std::size_t power = first + taylorCoefficients.size() - 2; power > first + 4; power -= 2)
        tail = taylorCoefficients[power].high + tail * square.high;
    DoubleDouble sum{tail};
    for (const std::size_t power : {first + 4, first + 2, first}) sum = taylorCoefficients[power] + sum * square;
    return sum;
}

/// The sine of `angle` plus so many right angles.
DoubleDouble shiftedSine(double angle, int rightAngles) {
    constexpr std::array halfPi{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
    constexpr double largestExact = 1e9;
    if (!std::isfinite(angle)) return {angle * 0};
    if (std::abs(angle) > largestExact) angle = std::fmod(angle, 2 * std::numbers::pi);
    const double turns = std::round(angle / halfPi[0]);
    DoubleDouble rest{angle};
    if (turns != 0)
        for (const double part : halfPi) rest = rest + exactProduct(-turns, part);
    const auto quadrant = static_cast<unsigned>(static_cast<int>(turns) + rightAngles) % 4;
    const DoubleDouble value = quadrant % 2 == 0 ? rest * taylorSum(1, rest * rest) : taylorSum(0, rest * rest);
    return exactSum(value.high, value.low) * DoubleDouble{quadrant < 2 ? 1.0 : -1.0};
}

} // namespace

double sin(double angle) { return shiftedSine(angle, 0).high; }
double cos(double angle) { return shiftedSine(angle, 1).high; }
double tan(double angle) { return (shiftedSine(angle, 0) / shiftedSine(angle, 1)).high; }

double atan(double slope) {
    if (std::abs(slope) > 1) return std::copysign(std::numbers::pi / 2, slope) - atan(1 / slope);
    // The series is quick for the tangent of half the angle, which is at most 0.42.
    const double half = slope / (1 + std::sqrt(1 + slope * slope));
    double sum = 0;
    for (int power = 43; power > 0; power -= 2) sum = 1.0 / power - sum * half * half;
    return 2 * half * sum;
}

double atan2(double y, double x) {
    if (x == 0) return y == 0 ? 0 : std::copysign(std::numbers::pi / 2, y);
    return x > 0 ? atan(y / x) : atan(y / x) + std::copysign(std::numbers::pi, y);
}

} // namespace ledgehound::math
