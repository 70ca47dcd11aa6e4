#include "system/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace ferz {

std::optional<std::string> zipped(const ZipMembers& members) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto append = [](archive* /*zip*/, void* to, const void* block, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    bool is_sound = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto& [name, content] : members) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(content));
        is_sound =
            is_sound && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
            archive_write_data(zip.get(), content.data(), content.size()) == std::ssize(content);
    }
    if (archive_write_close(zip.get()) != ARCHIVE_OK || !is_sound) {
        return std::nullopt;
    }
    return bytes;
}

std::optional<ZipMembers> unzipped(std::string_view bytes, std::size_t most_bytes) {
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    ZipMembers members;
    std::size_t total = 0;
    archive_entry* entry = nullptr;
    int status = archive_read_open_memory(zip.get(), bytes.data(), bytes.size());
    while (status == ARCHIVE_OK) {
        status = archive_read_next_header(zip.get(), &entry);
        if (status != ARCHIVE_OK) {
            break;
        }
        const char* name = archive_entry_pathname(entry);
        std::string& content = members[name != nullptr ? name : ""];
        std::array<char, 16384> block{};
        for (la_ssize_t size = 1; size > 0;) {
            size = archive_read_data(zip.get(), block.data(), block.size());
            total += static_cast<std::size_t>(size);
            if (size < 0 || total > most_bytes) {
                return std::nullopt;
            }
            content.append(block.data(), static_cast<std::size_t>(size));
        }
    }
    return status == ARCHIVE_EOF ? std::optional(std::move(members)) : std::nullopt;
}

}  // namespace ferz
