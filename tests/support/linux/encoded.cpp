#include "support/encoded.hpp"

#include <iconv.h>

namespace ferz::test {

std::optional<std::string> encoded(std::string utf8, const char* encoding) {
    iconv_t converter = iconv_open(encoding, "UTF-8");
    std::string bytes(utf8.size() * 4 + 4, '\0');
    char* in = utf8.data();
    char* out = bytes.data();
    std::size_t in_left = utf8.size();
    std::size_t out_left = bytes.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    bytes.resize(bytes.size() - out_left);
    return in_left == 0 ? std::optional(bytes) : std::nullopt;
}

}  // namespace ferz::test
