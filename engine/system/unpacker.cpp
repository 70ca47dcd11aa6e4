#include "system/unpacker.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <utility>

namespace ferz {
namespace {

#ifdef _WIN32
struct Utf8Locale {};  // There libarchive keeps names as Unicode.
#else
/// libarchive turns names into the thread's encoding, and drops those that do not fit into it.
class Utf8Locale {
public:
    Utf8Locale() = default;
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(before_); }

private:
    static locale_t utf8() {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t before_ = uselocale(utf8());
};
#endif

std::string name_of(archive_entry* entry) {
    const char* name = archive_entry_pathname_utf8(entry);
    name = name != nullptr ? name : archive_entry_pathname(entry);
    return name != nullptr ? name : "";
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
    : supply_(std::move(supply)),
      first_block_(supply_()),
      archive_(archive_read_new(), archive_read_free) {
    if (GzipReader::starts(first_block_)) {
        gzip_.emplace(first_block_, [this] { return take_packed(); });
    }
    // Each by name: some of the others would start outside programs.
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
          archive_read_support_filter_xz, archive_read_support_filter_zstd,
          archive_read_support_format_zip_streamable, archive_read_support_format_tar,
          archive_read_support_format_raw, archive_read_support_format_empty}) {
        support(archive_.get());
    }
    const auto give = [](archive* /*unused*/, void* self, const void** block) -> la_ssize_t {
        const std::optional<std::string_view> bytes = static_cast<Unpacker*>(self)->next_block();
        *block = bytes.value_or("").data();
        return bytes ? static_cast<la_ssize_t>(bytes->size()) : -1;
    };
    if (archive_read_open(archive_.get(), this, nullptr, give, nullptr) != ARCHIVE_OK) {
        fail();
    }
}

std::optional<std::string> Unpacker::next_member() {
    [[maybe_unused]] const Utf8Locale for_names;
    archive_entry* entry = nullptr;
    ran_dry_ = false;
    const int status = failed() ? ARCHIVE_FATAL : archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
        // A tar ends before the checksum of the gzip around it, with a few blocks of padding.
        for (int block = 0; gzip_ && block < 64 && !next_block().value_or("").empty(); ++block) {
        }
        return std::nullopt;
    }
    const bool is_raw = archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW;
    // With no filter at work either, libarchive has not recognised it and would pass it on.
    const bool is_unknown = is_raw && !gzip_ && archive_filter_count(archive_.get()) < 2;
    if (is_unknown || (status != ARCHIVE_OK && status != ARCHIVE_WARN)) {
        fail();
        return std::nullopt;
    }
    return is_raw ? "" : name_of(entry);
}

std::size_t Unpacker::read(std::span<char> block) {
    ran_dry_ = false;
    const la_ssize_t size =
        failed() ? -1 : archive_read_data(archive_.get(), block.data(), block.size());
    if (size < 0) {
        fail();
    }
    return size < 0 ? 0 : static_cast<std::size_t>(size);
}

std::string_view Unpacker::take_packed() {
    const std::string_view bytes = supply_();
    ran_dry_ = bytes.empty();
    return bytes;
}

std::optional<std::string_view> Unpacker::next_block() {
    if (!gzip_) {
        return first_block_.empty() ? take_packed() : std::exchange(first_block_, {});
    }
    const std::optional<std::string_view> bytes = gzip_->next();
    if (!bytes) {
        fail();
    }
    return bytes;
}

void Unpacker::fail() {
    const char* said = archive_error_string(archive_.get());
    // libarchive passes on zstd's words, and not its code.
    const bool is_window =
        said != nullptr && std::string_view(said).ends_with("memory for decoding");
    failure_ = failure_.value_or(is_window  ? Failure::WindowTooLarge
                                 : ran_dry_ ? Failure::CutShort
                                            : Failure::Damaged);
}

}  // namespace ferz
