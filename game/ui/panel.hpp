#pragma once

#include "app/application.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// How a screen is drawn.
struct Page {
    const Screen& screen;
    Widgets::Content draw;
};

/// Every screen has one. Here each page is handed the models that it draws.
std::vector<Page> pages_of(Widgets& ui, Application& app);
std::size_t page_on_show(const std::vector<Page>& pages, const Navigator& navigator);

/// The tabs and the page on show.
void draw_panel(Widgets& ui, Application& app, const Layout& layout);

}  // namespace ferz
