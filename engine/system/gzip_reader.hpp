#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

struct z_stream_s;

namespace ferz {

/// Unpacks gzip through zlib, because libarchive never compares its checksum.
class GzipReader {
public:
    /// Gives the next packed bytes, valid until it is called again; none at the end.
    using Supply = std::function<std::string_view()>;

    /// `first` is what has been taken from `supply` already.
    GzipReader(std::string_view first, Supply supply);

    static bool starts(std::string_view head) { return head.starts_with("\x1F\x8B"); }

    /// Valid until the next call. Empty at the end, and nothing if it is damaged or cut short.
    std::optional<std::string_view> next();

private:
    Supply supply_;
    std::string_view packed_;
    std::shared_ptr<z_stream_s> stream_;
    std::vector<char> block_;
    /// A file may hold several parts, each with a checksum of its own.
    bool is_between_parts_ = false;
};

}  // namespace ferz
