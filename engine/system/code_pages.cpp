#include "system/code_pages.hpp"

#include <utf8.h>

#include <string>

#include "system/encodings.hpp"

namespace ferz {

CodePage load_code_page(const char* name) {
    const Utf8Converter named(name);
    const Utf8Converter converter = named.is_known() ? named : Utf8Converter("ASCII");
    CodePage page{};
    for (std::size_t byte = 0; byte < page.size(); ++byte) {
        std::string text;
        converter.convert(std::string(1, static_cast<char>(byte)), text);
        page[byte] = utf8::unchecked::peek_next(text.c_str());
    }
    return page;
}

}  // namespace ferz
