#include "notation/text_decoder.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <optional>
#include <utility>

#include "notation/byte_map.hpp"
#include "notation/code_points.hpp"
#include "notation/encoding_guess.hpp"
#include "system/encodings.hpp"

namespace ferz {

struct WideForm {
    std::string_view name;
    std::string_view mark;
    bool big_endian;
};

namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunk_size = std::size_t{32} * 1024;
/// How far ahead lines are gathered for the guess, and how many of their bytes are plenty.
constexpr std::size_t searched_for_guess = 32 * chunk_size;
constexpr std::size_t enough_for_guess = chunk_size / 2;

constexpr std::array<WideForm, 4> wide_forms{{{"UTF-32LE", "\xFF\xFE\0\0"sv, false},
                                              {"UTF-32BE", "\0\0\xFE\xFF"sv, true},
                                              {"UTF-16LE", "\xFF\xFE"sv, false},
                                              {"UTF-16BE", "\xFE\xFF"sv, true}}};

/// The high byte of a UTF-16 unit is 0 for Latin and 4 for Cyrillic, and neither occurs in text.
/// uchardet knows UTF-16 only by its byte order mark.
bool looks_like_utf16(std::string_view bytes, bool big_endian) {
    const std::string_view head = bytes.substr(0, std::min<std::size_t>(bytes.size() / 2 * 2, 512));
    std::size_t found = 0;
    for (std::size_t i = big_endian ? 0 : 1; i < head.size(); i += 2) {
        found += (head[i] == 0 || head[i] == 4) && head[i ^ 1U] != 0 ? 1U : 0U;
    }
    return found * 4 > head.size();
}

/// Null for UTF-8 and the older encodings.
const WideForm* wide_form_of(std::string_view bytes, std::string_view named) {
    for (const WideForm& form : wide_forms) {
        if (bytes.starts_with(form.mark)) {
            return &form;
        }
    }
    for (const WideForm& form : wide_forms) {
        if (lower_case(named) == lower_case(form.name) ||
            (form.mark.size() == 2 && looks_like_utf16(bytes, form.big_endian))) {
            return &form;
        }
    }
    return nullptr;
}

struct Utf8Evidence {
    bool valid = true;
    /// A stray byte among sound characters is damaged UTF-8, and not another encoding.
    int weight = 0;
};

Utf8Evidence utf8_evidence(std::string_view line) {
    Utf8Evidence evidence;
    while (!line.empty()) {
        const CodePoint c = first_code_point(line);
        const bool stray = c.code >= 0x80 && c.size == 1;
        evidence.valid = evidence.valid && !stray;
        evidence.weight += stray ? -3 : static_cast<int>(c.size) - 1;
        line.remove_prefix(c.size);
    }
    return evidence;
}

std::string_view take_line(std::string_view& bytes) {
    const auto end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(bytes.begin(), end == bytes.end() ? end : end + 1);
    bytes.remove_prefix(line.size());
    return line;
}

std::string lines_not_in_utf8(std::string_view bytes) {
    std::string lines;
    while (!bytes.empty() && lines.size() < enough_for_guess) {
        const std::string_view line = take_line(bytes);
        lines += utf8_evidence(line).weight < 0 ? line : "";
    }
    return lines;
}

/// The start of a full chunk that splits no line or, failing that, no character.
std::string_view whole_lines(std::string_view chunk) {
    for (const std::string_view ends : {"\r\n"sv, " "sv}) {
        const std::size_t end = chunk.find_last_of(ends);
        if (end != std::string_view::npos && end >= chunk.size() / 2) {
            return chunk.substr(0, end + 1);
        }
    }
    return chunk.substr(0, std::max(cut_to(chunk, chunk.size() - 1).size(), chunk.size() - 4));
}

}  // namespace

class TextDecoder::State {
public:
    State(std::istream& bytes, const std::string& named) : bytes_(bytes), named_(named) {}

    bool read_more(std::string& text) {
        fill(chunk_size);
        if (!std::exchange(started_, true)) {
            start();
        }
        if (pending_.empty()) {
            return false;
        }
        // The lexer is never more than one piece and its own lookahead behind.
        map_.forget_before(text_size_ - std::min<std::uint64_t>(text_size_, 4 * chunk_size));
        const std::size_t from = text.size();
        pending_.erase(0, wide_ != nullptr ? decode_wide(text) : decode_narrow(text));
        unify_line_ends(text, from);
        text_size_ += text.size() - from;
        return true;
    }

private:
    friend TextDecoder;

    void fill(std::size_t wanted) {
        constexpr std::size_t step = 4096;
        std::array<char, step> block;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        while (!exhausted_ && pending_.size() < wanted) {
            bytes_.read(block.data(), step);
            const auto count = static_cast<std::size_t>(bytes_.gcount());
            pending_.append(block.data(), count);
            exhausted_ = count < step;
        }
    }

    void start() {
        wide_ = wide_form_of(pending_, named_);
        const std::string_view mark = wide_ != nullptr ? wide_->mark : "\xEF\xBB\xBF";
        if (pending_.starts_with(mark)) {
            pending_.erase(0, mark.size());
            map_.skip(mark.size());
        }
        if (wide_ != nullptr) {
            encoding_ = wide_->name;
            converter_.emplace(encoding_, mark.size());
        } else if (!named_.empty() && Utf8Converter(named_).is_known()) {
            take_other_encoding(named_);
        }
    }

    void take_other_encoding(const std::string& name) {
        other_encoding_ = name;
        // Two or three Chinese characters are valid UTF-8 by chance now and then.
        least_utf8_weight_ = converter_.emplace(name).is_multibyte() ? 4 : 0;
    }

    std::size_t decode_wide(std::string& text) {
        constexpr std::size_t piece_size = 512;  // Short, for the map converts a piece again.
        const std::string_view bytes = pending_;
        std::size_t used = 0;
        while (used < bytes.size() && (exhausted_ || used + piece_size <= bytes.size())) {
            std::string_view piece = bytes.substr(used, piece_size);
            const bool splits_pair =
                wide_->mark.size() == 2 && piece.size() == piece_size &&
                (piece[piece_size - (wide_->big_endian ? 2 : 1)] & 0xFC) == 0xD8;
            piece.remove_suffix(splits_pair ? 2 : 0);
            convert(piece, *converter_, text);
            used += piece.size();
        }
        return used;
    }

    std::size_t decode_narrow(std::string& text) {
        const std::size_t size =
            exhausted_ && pending_.size() <= chunk_size
                ? pending_.size()
                : whole_lines(std::string_view(pending_).substr(0, chunk_size)).size();
        const auto chunk = [&] { return std::string_view(pending_).substr(0, size); };
        if (std::ranges::all_of(chunk(), is_ascii)) {
            copy(chunk(), text);
            return size;
        }
        if (!converter_ && !lines_not_in_utf8(chunk()).empty()) {
            fill(searched_for_guess);
            take_other_encoding(guess_encoding(lines_not_in_utf8(pending_)));
            guessed_ = true;
        }
        for (std::string_view rest = chunk(); !rest.empty();) {
            decode_line(take_line(rest), text);
        }
        return size;
    }

    void decode_line(std::string_view line, std::string& text) {
        const Utf8Evidence utf8 = utf8_evidence(line);
        if (utf8.valid && (utf8.weight == 0 || utf8.weight >= least_utf8_weight_)) {
            copy(line, text);
        } else if (converter_ && utf8.weight < least_utf8_weight_) {
            encoding_ = other_encoding_;
            convert(line, *converter_, text);
        } else {
            convert(line, repairer_ ? *repairer_ : repairer_.emplace("UTF-8"), text);
        }
    }

    void copy(std::string_view bytes, std::string& text) {
        text += bytes;
        map_.add_verbatim(bytes.size());
    }

    void convert(std::string_view bytes, const Utf8Converter& converter, std::string& text) {
        const std::size_t from = text.size();
        converter.convert(bytes, text);
        map_.add_converted(bytes, text.size() - from, converter);
    }

    void unify_line_ends(std::string& text, std::size_t from) {
        if (!after_carriage_return_ && text.find('\r', from) == std::string::npos) {
            return;
        }
        std::size_t kept = from;
        for (std::size_t i = from; i < text.size(); ++i) {
            const char c = text[i];
            if (c == '\n' && after_carriage_return_) {
                map_.drop_line_feed(text_size_ + kept - from);
            } else {
                text[kept++] = c == '\r' ? '\n' : c;
            }
            after_carriage_return_ = c == '\r';
        }
        text.resize(kept);
    }

    std::istream& bytes_;
    std::string named_;
    std::string pending_;
    bool started_ = false;
    bool exhausted_ = false;
    bool after_carriage_return_ = false;

    const WideForm* wide_ = nullptr;
    std::string other_encoding_;
    std::string encoding_ = "UTF-8";
    bool guessed_ = false;
    int least_utf8_weight_ = 0;
    std::optional<Utf8Converter> converter_;
    std::optional<Utf8Converter> repairer_;

    ByteMap map_;
    std::uint64_t text_size_ = 0;
};

TextDecoder::TextDecoder(std::istream& bytes, const std::string& encoding)
    : state_(std::make_shared<State>(bytes, encoding)) {}

bool TextDecoder::read_more(std::string& text) {
    return state_->read_more(text);
}

bool TextDecoder::failed() const {
    return state_->bytes_.bad();
}

const std::string& TextDecoder::encoding() const {
    return state_->encoding_;
}

bool TextDecoder::is_guessed() const {
    return state_->guessed_;
}

std::uint64_t TextDecoder::byte_offset(std::uint64_t text_offset) const {
    return state_->map_.byte_offset(text_offset);
}

}  // namespace ferz
