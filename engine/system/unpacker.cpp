#include "system/unpacker.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <utility>

namespace ferz {
namespace {

la_ssize_t supply_packed_bytes(archive* /*unused*/, void* supply, const void** block) {
    const std::string_view bytes = (*static_cast<Unpacker::Supply*>(supply))();
    *block = bytes.data();
    return static_cast<la_ssize_t>(bytes.size());
}

}  // namespace

bool starts_archive(std::string_view head) {
    // zip, an empty zip, gzip, xz, zstd, and the zstd that Lichess packs on several threads.
    constexpr std::array<std::string_view, 6> signatures{
        "PK\x03\x04", "PK\x05\x06", "\x1F\x8B", "\3757zXZ", "\x28\xB5\x2F\xFD", "\x50\x2A\x4D\x18"};
    const auto has = [head](std::string_view signature, std::size_t at = 0) {
        return head.substr(std::min(at, head.size())).starts_with(signature);
    };
    const bool bzip2 = has("BZh") && has("1AY&SY", 4);
    const bool tar = has("ustar", 257) && has(std::string_view("\0", 1), 99);
    return bzip2 || tar || std::ranges::any_of(signatures, has);
}

Unpacker::Unpacker(Supply supply)
    : supply_(std::move(supply)), archive_(archive_read_new(), archive_read_free) {
    // Each by name: some of the others would start outside programs.
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
          archive_read_support_filter_xz, archive_read_support_filter_zstd,
          archive_read_support_format_zip_streamable, archive_read_support_format_tar,
          archive_read_support_format_raw, archive_read_support_format_empty}) {
        support(archive_.get());
    }
    failed_ = archive_read_open(archive_.get(), &supply_, nullptr, supply_packed_bytes, nullptr) !=
              ARCHIVE_OK;
}

std::optional<std::string> Unpacker::next_member() {
    archive_entry* entry = nullptr;
    const int status = failed_ ? ARCHIVE_FATAL : archive_read_next_header(archive_.get(), &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        failed_ = status != ARCHIVE_EOF;
        return std::nullopt;
    }
    if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW) {
        // With no filter at work either, libarchive has not recognised it and would pass it on.
        failed_ = archive_filter_count(archive_.get()) < 2;
        return failed_ ? std::nullopt : std::optional<std::string>("");
    }
    const char* name = archive_entry_pathname_utf8(entry);
    return name == nullptr ? "" : name;
}

std::size_t Unpacker::read(std::span<char> block) {
    const la_ssize_t size =
        failed_ ? -1 : archive_read_data(archive_.get(), block.data(), block.size());
    failed_ = size < 0;
    return failed_ ? 0 : static_cast<std::size_t>(size);
}

}  // namespace ferz
