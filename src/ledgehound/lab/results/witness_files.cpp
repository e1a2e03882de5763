#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/lab/report/tables.hpp>
#include <ledgehound/lab/results/witness_files.hpp>

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace ledgehound {
namespace {

/// Of what every system allows in a name, in one case.
std::string plainName(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool continuesALetter = (byte & 0xc0U) == 0x80U;
        if (name.size() >= longest && !continuesALetter) break;
        name += byte >= 0x80 || std::isalnum(byte) != 0 || letter == '-' ? static_cast<char>(std::tolower(byte)) : '_';
    }
    return name;
}

} // namespace

void saveWitnesses(Findings& findings, const std::filesystem::path& folder, Diagnostics& diagnostics) {
    std::set<std::string> taken;
    for (const Witness* const witness : report::witnessesOf(findings)) {
        const std::string wanted = plainName(fmt::format("{}-{}", findings.enemy, witness->name));
        std::string name = wanted;
        for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{}-{}", wanted, number);
        const std::filesystem::path file = folder / (name + ".replay");
        if (!diagnostics.failed() && mayWriteWithin(file, folder, diagnostics) &&
            writeReplay(file, {{witness->recording}}, diagnostics))
            findings.replays[witness->name] = file.generic_string();
    }
}

Findings linkedFrom(const std::filesystem::path& folder, Findings findings) {
    const std::filesystem::path from = std::filesystem::absolute(folder / "").lexically_normal();
    for (auto& [name, file] : findings.replays)
        file = std::filesystem::absolute(file).lexically_normal().lexically_proximate(from).generic_string();
    return findings;
}

} // namespace ledgehound
