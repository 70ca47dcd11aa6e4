#include "system/code_pages.hpp"

#include <iconv.h>

#include <cstdint>

namespace ferz {

CodePage load_code_page(const char* name) {
    CodePage page{};
    iconv_t converter = iconv_open("WCHAR_T", name);
    const bool known = reinterpret_cast<std::intptr_t>(converter) != -1;
    for (std::size_t byte = 0; byte < page.size(); ++byte) {
        char narrow = static_cast<char>(byte);
        auto wide = static_cast<wchar_t>(byte < 0x80 ? byte : U'\uFFFD');
        char* in = &narrow;
        char* out = reinterpret_cast<char*>(&wide);
        std::size_t in_left = 1;
        std::size_t out_left = sizeof wide;
        if (known) {
            iconv(converter, &in, &in_left, &out, &out_left);
        }
        page[byte] = static_cast<char32_t>(wide);
    }
    if (known) {
        iconv_close(converter);
    }
    return page;
}

}  // namespace ferz
