#pragma once

#include <cstddef>
#include <functional>
#include <ios>
#include <optional>
#include <span>
#include <streambuf>
#include <string_view>
#include <utility>
#include <vector>

namespace ferz {

/// Lets a std::istream read from a function that fills blocks.
class BlockBuffer : public std::streambuf {
public:
    /// Returns the bytes that it has filled: 0 at the end, and nothing for a failure.
    using Fill = std::function<std::optional<std::size_t>(std::span<char>)>;

    explicit BlockBuffer(Fill fill) : fill_(std::move(fill)) {}

    /// The bytes that come next, without taking them. Empty at the end and after a failure.
    std::string_view ahead() {
        if (gptr() == egptr() && !failed_) {
            const std::optional<std::size_t> size = fill_(block_);
            failed_ = !size;
            setg(block_.data(), block_.data(), block_.data() + size.value_or(0));
        }
        return {gptr(), egptr()};
    }

    std::string_view take() {
        const std::string_view bytes = ahead();
        gbump(static_cast<int>(bytes.size()));
        return bytes;
    }

    bool failed() const { return failed_; }

protected:
    int_type underflow() override {
        const std::string_view bytes = ahead();
        if (failed_) {
            // The one way in which a buffer can make its stream bad.
            throw std::ios_base::failure("read");
        }
        return bytes.empty() ? traits_type::eof() : traits_type::to_int_type(bytes[0]);
    }

private:
    Fill fill_;
    std::vector<char> block_ = std::vector<char>(std::size_t{32} * 1024);
    bool failed_ = false;
};

}  // namespace ferz
