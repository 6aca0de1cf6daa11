#pragma once

#include "linkup/rules/link_piece.h"
#include "shell/grid/grid_view.h"
#include "solver/route.h"

namespace linkleap {

/// Draws the links of the first moves that lose. It lies over a view, and lets the mouse through.
class LosingMarks : public QWidget {
    Q_OBJECT

public:
    explicit LosingMarks(GridView& view);

    const std::vector<Route>& links() const { return links_; }
    void setLinks(const std::vector<Route>& links, const LinkPiece& piece);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const GridView& view_;
    std::vector<Route> links_;
    LinkPiece piece_;
};

} // namespace linkleap
