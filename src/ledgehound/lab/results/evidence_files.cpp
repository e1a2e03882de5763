#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/lab/report/tables.hpp>
#include <ledgehound/lab/results/evidence_files.hpp>

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace ledgehound {
namespace {

/// Uses only characters that every system allows in a file name, in one letter case.
std::string sanitizeReplayFileName(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string name;
    while (!text.empty() && name.size() < longest) {
        const std::string_view character = firstUtf8Character(text);
        text.remove_prefix(character.size());
        for (const char letter : character) {
            const auto byte = static_cast<unsigned char>(letter);
            const bool allowed = byte >= 0x80 || std::isalnum(byte) != 0 || letter == '-';
            name += allowed ? static_cast<char>(std::tolower(byte)) : '_';
        }
    }
    return name;
}

} // namespace

void saveEvidenceReplays(Findings& findings, const std::filesystem::path& folder, Diagnostics& diagnostics) {
    std::set<std::string> taken;
    for (const EvidenceReplay* const evidence : report::collectEvidenceReplays(findings)) {
        const std::string wanted = sanitizeReplayFileName(fmt::format("{}-{}", findings.enemy, evidence->name));
        std::string name = wanted;
        for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{}-{}", wanted, number);
        const std::filesystem::path file = folder / (name + ".replay");
        if (!diagnostics.failed() && checkStaysInFolder(file, folder, diagnostics) &&
            writeReplay(file, {{evidence->recording}}, diagnostics))
            findings.replayPathsByName[evidence->name] = file.generic_string();
    }
}

Findings withRelativeReplayPaths(const std::filesystem::path& folder, Findings findings) {
    const std::filesystem::path from = std::filesystem::absolute(folder / "").lexically_normal();
    for (auto& [name, file] : findings.replayPathsByName)
        file = std::filesystem::absolute(file).lexically_normal().lexically_proximate(from).generic_string();
    return findings;
}

} // namespace ledgehound
