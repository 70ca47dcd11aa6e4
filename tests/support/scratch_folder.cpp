#include "support/scratch_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include "system/paths.hpp"

namespace ferz::test {

ScratchFolder::ScratchFolder() {
    std::random_device chance;
    do {
        path_ = (std::filesystem::temp_directory_path() / ("ferz-" + std::to_string(chance())))
                    .generic_string();
    } while (!std::filesystem::create_directory(path_from(path_)));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_from(path_), ignored);
}

void ScratchFolder::write(std::string_view name, std::string_view content) const {
    const std::filesystem::path file = path_from(*this / name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
}

std::string ScratchFolder::read(std::string_view name) const {
    std::ifstream file(*this / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void ScratchFolder::protect(std::string_view name) const {
    using std::filesystem::perms;
    std::filesystem::permissions(path_from(*this / name),
                                 perms::owner_read | perms::group_read | perms::others_read);
}

std::vector<std::string> ScratchFolder::names_in(std::string_view folder) const {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(path_from(*this / folder), ignored)) {
        if (std::string name = entry.path().filename().string(); !name.ends_with(".lock")) {
            names.push_back(std::move(name));
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace ferz::test
