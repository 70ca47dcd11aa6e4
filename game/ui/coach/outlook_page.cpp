#include "ui/coach/outlook_page.hpp"

#include "ui/coach/arrow_legend.hpp"
#include "ui/common/prose.hpp"

namespace ferz {
namespace {

void draw_outlook(Widgets& ui, OutlookSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    const BoardPalette board = board_palette_for(session.board_theme());
    ui.text(session.balance(), Tone::Accent, Font::Bold);
    if (const std::string reasons = session.reasons(); !reasons.empty()) {
        draw_prose(ui, glossary, reasons);
    }
    if (session.marked_squares() != 0) {
        draw_legend_line(ui, board.yellow, language.tr("What matters here"));
    }
    if (const std::string threat = session.threat(); !threat.empty()) {
        ui.card(Tone::Warning, [&] {
            draw_legend_line(ui, board.red, language.tr("The threat"));
            draw_prose(ui, glossary, threat);
            if (ui.link(language.tr("Show the threat"))) {
                session.show_threat();
            }
        });
    }
    for (const OutlookSession::PlanCard& plan : session.plans()) {
        const bool is_bottom = plan.color == MarkColor::Green;
        const Color side = is_bottom ? session.bottom() : ~session.bottom();
        ui.card(is_bottom ? Tone::Good : Tone::Normal, [&] {
            draw_legend_line(
                ui, is_bottom ? board.green : board.blue,
                side == White ? language.tr("White's moves") : language.tr("Black's moves"));
            draw_prose(ui, glossary, plan.text);
            if (plan.is_to_move && ui.link(language.tr("Show me"))) {
                session.show_plan();
            }
        });
    }
}

}  // namespace

void draw_outlook_page(Widgets& ui, OutlookSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Who stands better?"));
    ui.scroll_with_footer(
        "outlook",
        [&] {
            session.is_ready() ? draw_outlook(ui, session, glossary)
                               : ui.text(language.tr("Let me see…"), Tone::Muted);
        },
        [&] {
            const std::string move = session.last_move();
            if (!move.empty() && ui.button(language.format("What was {} for?", move))) {
                session.ask_about_last_move();
            }
        });
}

}  // namespace ferz
