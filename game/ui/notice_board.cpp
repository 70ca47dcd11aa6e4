#include "ui/notice_board.hpp"

#include <algorithm>

namespace ferz {
namespace {

enum class NoticeReply { None, Close, Act };

NoticeReply draw_notice(Widgets& ui, const Notice& notice) {
    NoticeReply reply = NoticeReply::None;
    ImGui::PushID(&notice);
    ui.card(notice.tone, [&] {
        const float side = ui.px(20);
        const float wrap = ui.width() - side - ui.px(8);
        ui.draw_text(next_place(), notice.text, Font::Body, ui.palette().text, wrap);
        ImGui::Dummy({wrap, ui.measure(notice.text, Font::Body, wrap).y});
        ImGui::SameLine();
        const Widgets::Hit close = ui.hit("close", side, side);
        ui.draw_icon(close.rect.centre(), "close",
                     ui.color(close.hovered ? Tone::Normal : Tone::Muted), 18);
        if (close.pressed) {
            reply = NoticeReply::Close;
        }
        if (notice.action && ui.link(notice.action_label)) {
            reply = NoticeReply::Act;
        }
    });
    ImGui::PopID();
    return reply;
}

}  // namespace

void NoticeBoard::post(Notice notice) {
    if (notice.tone != Tone::Warning && notice.tone != Tone::Danger) {
        passing_ = std::move(notice);
        return;
    }
    std::erase_if(lasting_, [&](const Notice& old) { return old.text == notice.text; });
    lasting_.push_back(std::move(notice));
}

bool NoticeBoard::close_one() {
    if (passing_) {
        passing_.reset();
        return true;
    }
    if (!lasting_.empty()) {
        lasting_.pop_back();
        return true;
    }
    return false;
}

void NoticeBoard::draw(Widgets& ui) {
    std::erase_if(lasting_,
                  [](const Notice& old) { return old.still_holds && !old.still_holds(); });
    // One at a time, so that they never crowd out the page.
    if (!passing_ && lasting_.empty()) {
        return;
    }
    const Notice& top = passing_ ? *passing_ : lasting_.back();
    const NoticeReply reply = draw_notice(ui, top);
    if (reply == NoticeReply::None) {
        return;
    }
    const std::function<void()> action = top.action;
    close_one();
    if (reply == NoticeReply::Act) {
        action();
    }
}

}  // namespace ferz
