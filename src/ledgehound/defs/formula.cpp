#include <ledgehound/core/text/parse_double.hpp>
#include <ledgehound/defs/formula.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr auto formulaKeywords = names("and", "or", "not", "true", "false", "min", "max", "abs");

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// Bytes beyond ASCII count as letters, so that names may be in any language.
bool isNameLetter(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           static_cast<unsigned char>(letter) >= 0x80;
}

/// A recursive descent, from the loosest operator to the tightest, that computes as it reads.
class FormulaEvaluator {
public:
    FormulaEvaluator(std::string_view formula, FormulaNameLookup lookUp) : rest_(formula), lookUp_(lookUp) {
        advance();
    }

    FormulaResult run() {
        const double value = disjunction();
        if (!word_.empty()) fail(FormulaError::UnexpectedText);
        result_.value = std::isfinite(value) ? value : 0;
        return result_;
    }

private:
    void advance() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        std::size_t length = 0;
        while (length < rest_.size() && (isNameLetter(rest_[length]) || rest_[length] == '.')) ++length;
        if (length == 0) length = rest_.size() > 1 && rest_[1] == '=' ? 2 : 1;
        word_ = rest_.substr(0, length);
        rest_.remove_prefix(word_.size());
    }

    bool accept(std::string_view word) {
        if (word_ != word) return false;
        advance();
        return true;
    }

    /// Keeps the first error, and skips the rest of the text.
    double fail(FormulaError error) {
        if (result_.error == FormulaError::None) result_ = {0, error, word_};
        word_ = rest_ = {};
        return 0;
    }

    double disjunction() {
        double value = conjunction();
        while (accept("or")) value = conjunction() != 0 || value != 0 ? 1 : 0;
        return value;
    }

    double conjunction() {
        double value = negation();
        while (accept("and")) value = negation() != 0 && value != 0 ? 1 : 0;
        return value;
    }

    double negation() { return accept("not") ? static_cast<double>(negation() == 0) : comparison(); }

    double comparison() {
        const double left = sum();
        if (accept("<")) return static_cast<double>(left < sum());
        if (accept("<=")) return static_cast<double>(left <= sum());
        if (accept(">")) return static_cast<double>(left > sum());
        if (accept(">=")) return static_cast<double>(left >= sum());
        if (accept("==") || accept("=")) return static_cast<double>(left == sum());
        return accept("!=") ? static_cast<double>(left != sum()) : left;
    }

    double sum() {
        double value = product();
        for (;;) {
            if (accept("+"))
                value += product();
            else if (accept("-"))
                value -= product();
            else
                return value;
        }
    }

    double product() {
        double value = operand();
        while (word_ == "*" || word_ == "/" || word_ == "%") {
            const char operation = word_.front();
            advance();
            const double right = operand();
            if (operation == '*' || right == 0)
                value *= right;
            else
                value = operation == '/' ? value / right : std::fmod(value, right);
        }
        return value;
    }

    double closeBracket(double value) { return accept(")") ? value : fail(FormulaError::ExpectedClosingBracket); }

    double call(std::string_view function) {
        if (!accept("(")) return fail(FormulaError::UnexpectedText);
        double value = disjunction();
        if (function == "abs") return closeBracket(std::abs(value));
        while (accept(",")) value = function == "min" ? std::min(value, disjunction()) : std::max(value, disjunction());
        return closeBracket(value);
    }

    double operand() {
        const std::string_view word = word_;
        if (accept("-")) return -operand();
        if (accept("(")) return closeBracket(disjunction());
        if (accept("true") || accept("false")) return word == "true" ? 1 : 0;
        if (accept("min") || accept("max") || accept("abs")) return call(word);
        double value = 0;
        if (isFormulaName(word)) {
            const std::optional<double> known = lookUp_(word);
            if (!known) return fail(FormulaError::UnknownName);
            value = *known;
        } else {
            std::string_view rest = word;
            const std::optional<double> number = takeLeadingDouble(rest);
            if (!number || !rest.empty()) return fail(FormulaError::ExpectedValue);
            value = *number;
        }
        advance();
        return value;
    }

    std::string_view word_;
    std::string_view rest_;
    FormulaNameLookup lookUp_;
    FormulaResult result_;
};

} // namespace

FormulaResult evaluateFormula(std::string_view formula, FormulaNameLookup lookUp) {
    if (formula.size() > maxFormulaLength) return {.error = FormulaError::TooLong};
    return FormulaEvaluator{formula, lookUp}.run();
}

bool isFormulaName(std::string_view word) {
    return !word.empty() && !isDigit(word.front()) && std::ranges::all_of(word, isNameLetter) &&
           std::ranges::count(formulaKeywords, word) == 0;
}

} // namespace ledgehound
