#pragma once

#include "ui/app.hpp"

namespace ferz {

/// Holds one passing notice, and the warnings that wait to be closed.
class NoticeBoard {
public:
    void post(Notice notice);
    void drop_passing() { passing_.reset(); }
    /// Closes the notice that is on top; false if there is none.
    bool close_one();

    std::vector<Mark> marks() const { return passing_ ? passing_->marks : std::vector<Mark>{}; }
    void draw(Widgets& ui);

private:
    std::optional<Notice> passing_;
    std::vector<Notice> lasting_;
};

}  // namespace ferz
