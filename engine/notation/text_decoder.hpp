#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

namespace ferz {

/// Streams bytes in an unknown encoding as valid UTF-8 with '\n' line ends.
///
/// UTF-16 and UTF-32 are told from the first bytes. Otherwise each line is UTF-8 if it can be, and
/// in the file's one other encoding if not, so a game that was added to an old file is read right.
class TextDecoder {
public:
    /// That other is guessed unless `encoding` names one.
    explicit TextDecoder(std::istream& bytes, const std::string& encoding = {});

    /// Appends the next piece of the text. False at the end.
    bool read_more(std::string& text);

    /// The stream broke, as opposed to ending.
    bool failed() const;

    /// Of the text so far: "UTF-8" until a line needs another.
    const std::string& encoding() const;
    bool is_guessed() const;

    /// Where in the bytes the character at this offset of the text began. Only the last few pieces
    /// are remembered.
    std::uint64_t byte_offset(std::uint64_t text_offset) const;

private:
    class State;
    std::shared_ptr<State> state_;
};

}  // namespace ferz
