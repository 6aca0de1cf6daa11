#include "knight/knight_help.h"

#include "knight/notation.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/style/help_layout.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"

#include <QGridLayout>
#include <QPainter>

namespace linkleap {
namespace {

class PieceSample : public QWidget {
public:
    explicit PieceSample(std::string_view notation)
        : piece_(std::get<Piece>(parsePiece(notation))), style_{otherCapturesOf(notation)} {
        setFixedSize(116, 116);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintMovesOnGrid(painter, rect().adjusted(1, 1, -1, -1), piece_, 3, Theme::of(palette()), style_);
    }

private:
    Piece piece_;
    DiagramStyle style_;
};

} // namespace

KnightHelp::KnightHelp(const QList<QAction*>& commands, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("How Knight Mode Works"));
    const auto heading = [](const QString& text) {
        return withMargins(rowOf({makeLabel(text, {.scale = 1.15, .bold = true})}), {0, 10, 0, 0});
    };
    QLayout* parts = columnOf(
        {makeLabel(tr("The fewest moves, for any piece on any board"),
                   {.scale = 1.5, .bold = true, .wraps = true}),
         makeLabel(tr("Drag the piece and the flag, and the answer follows. The Examples menu has scenes to "
                      "start from."),
                   {.wraps = true}),
         withMargins(makeCommands(commands), {0, 6, 0, 0}),
         heading(tr("Make a piece on the pad, or type it under Moves")), makePieces(),
         heading(tr("Paste what you have")),
         makeLabel(
             tr("A chess position as FEN, a piece's notation, a tour as rows of numbers, or a POJ 3985 "
                "input. Judge > Test My Program finds a small input on which your own solution is wrong."),
             {.wraps = true}),
         spareRoom},
        4);
    layOutHelp(*this, parts, tr("Close"));
    resize(880, 540);
}

QLayout* KnightHelp::makeCommands(const QList<QAction*>& commands) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const QAction* command : commands) {
        grid->addWidget(makeLabel(command->iconText(), {.bold = true}), row, 0);
        grid->addWidget(makeLabel(command->toolTip(), {.wraps = true}), row++, 1);
    }
    return grid;
}

QLayout* KnightHelp::makePieces() {
    QBoxLayout* row = rowOf({}, 14);
    for (const auto& [notation, meaning] :
         {std::pair("N", tr("A leap passes over anything.")),
          {"nN", tr("A lame leap needs its legs open.")},
          {"R", tr("A ride goes on until it is blocked.")},
          {"pR", tr("A hop passes one blocked square.")},
          {"[F?R]", tr("A bent move turns at a corner.")},
          {"fmWfcF", tr("A ring only moves, and a cross only captures.")}}) {
        row->addLayout(
            columnOf({new PieceSample(notation), makeLabel(QString::fromLatin1(notation), {.bold = true}),
                      makeLabel(meaning, {.quiet = true, .wraps = true}), spareRoom},
                     2),
            1);
    }
    return row;
}

} // namespace linkleap
