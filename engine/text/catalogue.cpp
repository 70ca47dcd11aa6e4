#include "text/catalogue.hpp"

#include <filesystem>
#include <stdexcept>

#include "system/child_process.hpp"
#include "system/paths.hpp"
#include "text/compiled_catalogue.hpp"

namespace ferz {

void Catalogue::add(std::string_view po_text) {
    // msgfmt writes nothing for a file with no translation.
    constexpr std::string_view filler = "\nmsgctxt \"filler\" msgid \"\" msgstr \"-\"\n";
    const std::string stem = (std::filesystem::temp_directory_path() / "ferz-catalogue-").string();
    const auto [po_file, po_path] = FileHandle::create_unique(stem);
    const std::string mo_path = FileHandle::create_unique(stem).second;
    if (po_file.write_all(po_text) && po_file.write_all(filler)) {
        const Deadline deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        const auto msgfmt = ChildProcess::start({"msgfmt", "--use-fuzzy", "-o", mo_path, po_path});
        while (msgfmt && (*msgfmt)->read_line(deadline)) {
        }
    }
    std::string compiled = FileHandle::open_to_read(mo_path).read_all().value_or("");
    std::filesystem::remove(path_from(po_path));
    std::filesystem::remove(path_from(mo_path));
    if (compiled.empty()) {
        throw std::runtime_error("GNU gettext's msgfmt is missing, or refuses this catalogue");
    }
    mo_files_.push_back(std::move(compiled));
}

const char* Catalogue::find(std::string_view context, std::string_view english,
                            std::size_t form) const {
    for (const std::string& mo_file : mo_files_) {
        if (const char* translation = find_translation(mo_file, context, english, form)) {
            return translation;
        }
    }
    return nullptr;
}

}  // namespace ferz
