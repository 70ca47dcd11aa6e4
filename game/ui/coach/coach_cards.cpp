#include "ui/coach/coach_cards.hpp"
#include "ui/common/prose.hpp"

namespace ferz {

void draw_blunder_offer(Widgets& ui, BlunderOffer& offer, GlossaryLookup& glossary) {
    if (!offer.blunder()) {
        return;
    }
    const Language& language = ui.language();
    ui.card(Tone::Warning, [&] {
        if (const std::string reason = offer.reason(); !reason.empty()) {
            draw_prose(ui, glossary, reason);
            if (ui.link(language.tr("Show me"))) {
                offer.show_me();
            }
        } else {
            ui.text(language.tr("That move is a serious mistake. Would you like to think again?"));
            if (ui.link(language.tr("Why?"))) {
                offer.tell_why();
            }
        }
        const std::optional<int> pressed =
            ui.buttons({{language.tr_in("coach", "Take it back"), ButtonKind::Primary},
                        {language.tr_in("coach", "Keep it")}});
        if (pressed) {
            *pressed == 0 ? offer.take_back() : offer.play_on();
        }
    });
}

void draw_advice(Widgets& ui, Advisor& advisor, GlossaryLookup& glossary) {
    if (const std::string answer = advisor.answer(); !answer.empty()) {
        ui.card(advisor.warns() ? Tone::Warning : Tone::Accent, [&] {
            draw_prose(ui, glossary, answer);
            if (advisor.can_show() && ui.link(ui.language().tr("Show me"))) {
                advisor.show_me();
            }
        });
    }
}

}  // namespace ferz
