#include "system/unpacker.hpp"

#include <archive.h>
#include <archive_entry.h>
#ifndef _WIN32
#include <dlfcn.h>
#endif

#include <algorithm>
#include <array>
#include <utility>

namespace ferz {
namespace {

#ifdef _WIN32
bool has_archive_library() {
    return true;
}

#define FERZ_LOADED(function) function
#else
/// libarchive brings libxml2 and ICU along, which would cost every launch 3 ms and 2 MB. So it is
/// not linked, but loaded for the first archive.
void* archive_library() {
    static void* const library = dlopen("libarchive.so.13", RTLD_LAZY);
    return library;
}

template <typename Function>
Function* archive_function(const char* name) {
    return reinterpret_cast<Function*>(dlsym(archive_library(), name));
}

bool has_archive_library() {
    return archive_library() != nullptr;
}

#define FERZ_LOADED(function) archive_function<decltype(function)>(#function)
#endif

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

bool Unpacker::is_available() {
    return has_archive_library();
}

Unpacker::Unpacker(Supply supply)
    : supply_(std::move(supply)),
      archive_(FERZ_LOADED(archive_read_new)(), FERZ_LOADED(archive_read_free)) {
    // Each by name: some of the others would start outside programs.
    for (const auto support : {FERZ_LOADED(archive_read_support_filter_gzip),
                               FERZ_LOADED(archive_read_support_filter_bzip2),
                               FERZ_LOADED(archive_read_support_filter_xz),
                               FERZ_LOADED(archive_read_support_filter_zstd),
                               FERZ_LOADED(archive_read_support_format_zip_streamable),
                               FERZ_LOADED(archive_read_support_format_tar),
                               FERZ_LOADED(archive_read_support_format_raw),
                               FERZ_LOADED(archive_read_support_format_empty)}) {
        support(archive_.get());
    }
    failed_ = FERZ_LOADED(archive_read_open)(archive_.get(), &supply_, nullptr, supply_packed_bytes,
                                             nullptr) != ARCHIVE_OK;
}

std::optional<std::string> Unpacker::next_member() {
    archive_entry* entry = nullptr;
    const int status =
        failed_ ? ARCHIVE_FATAL : FERZ_LOADED(archive_read_next_header)(archive_.get(), &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        failed_ = status != ARCHIVE_EOF;
        return std::nullopt;
    }
    if (FERZ_LOADED(archive_format)(archive_.get()) == ARCHIVE_FORMAT_RAW) {
        // With no filter at work either, libarchive has not recognised it and would pass it on.
        failed_ = FERZ_LOADED(archive_filter_count)(archive_.get()) < 2;
        return failed_ ? std::nullopt : std::optional<std::string>("");
    }
    const char* name = FERZ_LOADED(archive_entry_pathname_utf8)(entry);
    return name == nullptr ? "" : name;
}

std::size_t Unpacker::read(std::span<char> block) {
    const la_ssize_t size =
        failed_ ? -1 : FERZ_LOADED(archive_read_data)(archive_.get(), block.data(), block.size());
    failed_ = size < 0;
    return failed_ ? 0 : static_cast<std::size_t>(size);
}

#undef FERZ_LOADED

}  // namespace ferz
