#include "system/gzip_reader.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <utility>

namespace ferz {

GzipReader::GzipReader(std::string_view first, Supply supply)
    : supply_(std::move(supply)),
      packed_(first),
      stream_(new z_stream{},
              [](z_stream* stream) {
                  inflateEnd(stream);
                  delete stream;
              }),
      block_(std::size_t{32} * 1024) {
    constexpr int gzip_only = 16 + MAX_WBITS;
    inflateInit2(stream_.get(), gzip_only);
}

std::optional<std::string_view> GzipReader::next() {
    z_stream& stream = *stream_;
    stream.next_out = reinterpret_cast<Bytef*>(block_.data());
    stream.avail_out = static_cast<uInt>(block_.size());
    while (stream.avail_out == block_.size()) {
        packed_ = packed_.empty() ? supply_() : packed_;
        if (is_between_parts_ && !packed_.starts_with('\x1F')) {
            break;  // Like gzip itself, pass over any padding.
        }
        stream.next_in = reinterpret_cast<const Bytef*>(packed_.data());
        stream.avail_in = static_cast<uInt>(packed_.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        packed_.remove_prefix(packed_.size() - stream.avail_in);
        is_between_parts_ = status == Z_STREAM_END;
        if (is_between_parts_) {
            inflateReset(&stream);
        } else if (status != Z_OK) {
            return std::nullopt;
        }
    }
    return std::string_view(block_.data(), block_.size() - stream.avail_out);
}

}  // namespace ferz
