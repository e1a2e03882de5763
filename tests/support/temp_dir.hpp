#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace ledgehound {

/// A folder of one test's own, removed with all that is in it.
class TempFolder {
public:
    TempFolder() {
        std::random_device random;
        do path_ = std::filesystem::temp_directory_path() / ("ledgehound test " + std::to_string(random()));
        while (!std::filesystem::create_directory(path_));
    }
    ~TempFolder() { std::filesystem::remove_all(path_); }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::filesystem::path file = (path_ / name).make_preferred();
        std::filesystem::create_directories(file.parent_path());
        std::ofstream{file, std::ios::binary} << bytes;
        return file;
    }

    std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream{path_ / name, std::ios::binary}.rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path path_;
};

} // namespace ledgehound
