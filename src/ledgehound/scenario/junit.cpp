#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/scenario/junit.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace ledgehound {
namespace {

/// XML 1.0 has no way to write most control characters, not even as references, and a path need not be UTF-8.
std::string sanitizeForXml(std::string_view text) {
    constexpr std::string_view replacement = "\uFFFD";
    std::string printable;
    for (const char byte : text)
        if (static_cast<unsigned char>(byte) >= ' ' || byte == '\n' || byte == '\t')
            printable += byte;
        else
            printable += replacement;
    return replaceAll(replaceAll(toValidUtf8(printable), "\xEF\xBF\xBE", replacement), "\xEF\xBF\xBF", replacement);
}

void setXmlAttribute(pugi::xml_node node, const char* key, std::string_view value) {
    node.append_attribute(key) = sanitizeForXml(value).c_str();
}

void addJunitTotals(pugi::xml_node node, std::span<const ScenarioTestResult> results) {
    double seconds = 0;
    for (const ScenarioTestResult& result : results) seconds += result.wallClockSeconds;
    setXmlAttribute(node, "name", "scenarios");
    node.append_attribute("tests") = results.size();
    node.append_attribute("failures") =
        std::ranges::count(results, ScenarioTestResult::Kind::Failed, &ScenarioTestResult::kind);
    node.append_attribute("errors") =
        std::ranges::count(results, ScenarioTestResult::Kind::Error, &ScenarioTestResult::kind);
    setXmlAttribute(node, "time", fmt::format("{:.3f}", seconds));
}

void addJunitTestCase(pugi::xml_node node, const ScenarioTestResult& result) {
    setXmlAttribute(node, "name", result.name);
    setXmlAttribute(node, "classname", result.file.stem().string());
    setXmlAttribute(node, "file", result.file.generic_string());
    setXmlAttribute(node, "time", fmt::format("{:.3f}", result.wallClockSeconds));
    if (result.problems.empty()) return;

    const pugi::xml_node fault =
        node.append_child(result.kind == ScenarioTestResult::Kind::Failed ? "failure" : "error");
    setXmlAttribute(fault, "message", result.problems.front().cause);
    std::string details;
    for (const Diagnostic& diagnostic : result.problems) details += sanitizeForXml(diagnostic.text()) + '\n';
    if (result.replayFile) {
        const std::string path = sanitizeForXml(result.replayFile->string());
        details += fmt::format("replay: {}\n", path);
        // Jenkins and GitLab attach a file that is named in this way.
        node.append_child("system-out").text() = fmt::format("[[ATTACHMENT|{}]]", path).c_str();
    }
    fault.text() = details.c_str();
}

} // namespace

std::string toJunitXml(std::span<const ScenarioTestResult> results) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites");
    pugi::xml_node suite = root.append_child("testsuite");
    addJunitTotals(root, results);
    addJunitTotals(suite, results);
    for (const ScenarioTestResult& result : results) addJunitTestCase(suite.append_child("testcase"), result);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace ledgehound
