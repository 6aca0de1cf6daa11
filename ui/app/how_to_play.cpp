#include "app/how_to_play.h"

#include "board/link_words.h"
#include "board/rules_editor.h"
#include "board/tiles/tile_painter.h"
#include "formats/page/page_words.h"
#include "linkup/rules/gravity.h"
#include "linkup/rules/link.h"
#include "linkup/rules/marks.h"
#include "linkup/rules/traits.h"
#include "play/play_wording.h"
#include "shell/grid/route_painter.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/style/help_layout.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Rows of `.`, `#` and digits for faces. The two tiles of face 1 are the pair that is shown.
Board sketch(std::array<std::string_view, 3> rows, Gravity gravity = Gravity::None) {
    Board board(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    board.rules.gravity = gravity;
    for (const Point cell : board.bounds()) {
        if (const std::string_view mark = rows[cell.y - 1].substr(cell.x - 1, 1); mark != ".") {
            board.set(cell, mark == "#" ? Cell::wall() : Cell::tile(board.lookFor(mark)));
        }
    }
    return board;
}

/// A little board on which the piece needs just so many moves. Nothing if it has no room for such a link.
std::optional<Board> sketchFor(const Rules& rules, int moves) {
    Board board(7, 5);
    board.rules = {rules.segments, Border::Closed, Gravity::None, rules.link};
    const Point start{1, 4};
    board.set(start, Cell::tile(board.lookFor("1")));
    // Tiles in the way make a slider go round. Some sprinklings shut a piece in, so several are tried.
    for (const Coord spacing : {5, 4, 3, 7, 11}) {
        Board sprinkled = board;
        for (int count = 0; const Point cell : board.bounds()) {
            if (cell != start && (cell.x + 3 * cell.y + cell.x * cell.y / 3) % spacing == 0) {
                sprinkled.set(cell, Cell::tile(sprinkled.lookFor(std::to_string(2 + count++ % 6))));
            }
        }
        const DistanceField reach = segmentsToEveryCell(sprinkled, start, moves);
        Point farthest = start;
        for (const Point cell : board.bounds()) {
            if (sprinkled.at(cell).isEmpty() && reach.at(cell) == moves &&
                taxicabLength(cell - start) > taxicabLength(farthest - start)) {
                farthest = cell;
            }
        }
        sprinkled.set(farthest, board.at(start));
        if (farthest != start && findLink(sprinkled, {start, farthest})->moveCount() == moves) {
            return sprinkled;
        }
    }
    return std::nullopt;
}

/// A little board with its pair's link, as the game finds it. Under gravity, what follows stands beside it.
class Example : public QWidget {
public:
    explicit Example(Board board) : board_(std::move(board)) {
        std::vector<Point> twins = board_.tiles();
        std::erase_if(twins, [&](Point cell) { return board_.label(board_.at(cell).look()) != "1"; });
        pair_ = {twins[0], twins[1]};
        link_ = *findLink(board_, pair_);
        tiles_.setLooks(board_);
        setAccessibleDescription(board_.rules.link.isRook()
                                     ? HowToPlay::tr("Turns in the link shown: %1").arg(count())
                                     : LinkWords(board_.rules).amount(link_.moveCount()));
        setMinimumSize(falls() ? 14 * cellSize : (board_.width() + 1) * cellSize,
                       (board_.height() + 1) * cellSize + 12);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        useInk(painter, Qt::NoPen, theme.table);
        painter.drawRoundedRect(rect(), 10, 10);

        const bool goesOver = std::ranges::any_of(link_.stops(), [](Point corner) { return corner.y < 1; });
        const QPointF middle = QRectF(rect()).center() + QPointF(0, goesOver ? 0.36 * cellSize : 0);
        const QPointF apart(falls() ? width() / 4.0 + 3 : 0, 0);
        paintLink(painter, paintBoard(painter, board_, middle - apart));
        if (falls()) {
            Board after = board_;
            const std::vector<Shift> shifts = removePair(after, pair_);
            const Camera camera = paintBoard(painter, after, middle + apart);
            for (const Shift& shift : shifts) {
                tiles_.paint(painter, after.at(shift.to), camera.rectOf(shift.to), TileState::Lit);
            }
            painter.setPen(QPen(theme.mutedText, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.translate(middle);
            painter.drawLines(QList<QLineF>{{-13, 0, 13, 0}, {5, -8, 13, 0}, {5, 8, 13, 0}});
        }
    }

private:
    static constexpr int cellSize = 24;

    std::int64_t count() const { return LinkWords(board_.rules).countOf(link_.moveCount()); }
    bool falls() const { return !tilesStayPut(board_.rules); }

    Camera paintBoard(QPainter& painter, const Board& board, QPointF centre) {
        Camera camera;
        camera.centre(board.bounds(), centre, cellSize);
        useInk(painter, Qt::NoPen, Theme::of(palette()).mat);
        painter.drawRoundedRect(camera.rectOf(board.bounds()).adjusted(-3, -3, 3, 3), 6, 6);
        for (const Point cell : board.bounds()) {
            if (!board.rules.link.isRook() && (cell.x + cell.y) % 2 == 1) {
                painter.fillRect(camera.rectOf(cell), withAlpha(Theme::of(palette()).text, 0.1));
            }
            tiles_.paintTile(painter, board, cell, camera.rectOf(cell));
        }
        return camera;
    }

    void paintLink(QPainter& painter, const Camera& camera) {
        const Theme& theme = Theme::of(palette());
        const bool allowed = link_.moveCount() <= board_.rules.segments;
        const QColor colour = allowed ? theme.accent : theme.danger;
        const QPolygonF line = polylineOf(link_, camera);
        paintPolyline(painter, line, colour, 3, allowed ? Qt::SolidLine : Qt::DotLine);
        if (!board_.rules.link.isRook()) {
            useInk(painter, QPen(colour, 2.5), theme.card);
            for (const Point stop : link_.stops()) {
                painter.drawEllipse(camera.centreOf(stop), 4.0, 4.0);
            }
        }
        for (const Point cell : {pair_.first, pair_.second}) {
            tiles_.paintTile(painter, board_, cell, camera.rectOf(cell),
                             allowed ? TileState::Selected : TileState::Warned);
        }
        painter.setFont(scaledFont(font(), 0.9, QFont::Bold));
        if (count() > 0) {
            paintLabel(painter, QString::number(count()), labelPositionOn(line), rect(), colour,
                       theme.onAccent);
        }
    }

    Board board_;
    Pair pair_;
    Route link_;
    TilePainter tiles_;
};

class KeyCap : public QLabel {
public:
    explicit KeyCap(const QString& keys) : QLabel(keys) {
        setContentsMargins(7, 2, 7, 3);
        setAlignment(Qt::AlignCenter);
        setFont(scaledFont(font(), 0.92, QFont::DemiBold));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        useInk(painter, palette().color(QPalette::Mid), palette().button());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.end();
        QLabel::paintEvent(event);
    }
};

bool isScreenNarrow() {
    return QGuiApplication::primaryScreen()->availableSize().width() < 900;
}

QString nameOf(QKeyCombination keys) {
    return QKeySequence(keys).toString(QKeySequence::NativeText);
}

} // namespace

HowToPlay::HowToPlay(const Board& board, QWidget* parent) : QDialog(parent) {
    const bool isByLines = board.rules.link.isRook();
    setWindowTitle(tr("How to play"));
    QLabel* title =
        makeLabel(tr("Clear the board, two tiles at a time"), {.scale = 1.5, .bold = true, .wraps = true});
    QLabel* rule =
        makeLabel(isByLines ? tr("Pick two matching tiles. They go if a line with at most two turns joins "
                                 "them through empty cells.")
                            : LinkWords(board.rules).pieceRule(),
                  {.wraps = true});
    if (isByLines && board.rules != Rules()) {
        rule->setText(rule->text() + u'\n' +
                      tr("This board differs: %1").arg(RulesEditor::summaryOf(board.rules)));
    }
    std::vector<Lesson> lessons = isByLines ? lineLessons() : pieceLessons(board.rules);
    if (const bool hasSpecials = Specials::on(board).any(); hasSpecials || isByLines) {
        const std::vector<Lesson> specials = specialLessons();
        lessons.insert(hasSpecials ? lessons.begin() : lessons.end(), specials.begin(), specials.end());
    }
    QLayout* parts = columnOf(
        {title, rule, withMargins(makeExamples(lessons), {0, 8, 0, 8}), spareRoom, makeKeys(), spareRoom}, 4);

    layOutHelp(*this, parts, tr("Close"));
    resize(980, 700);
}

std::vector<HowToPlay::Lesson> HowToPlay::lineLessons() {
    return {
        {new Example(sketch({"23.452", "1....1", "54.3.."})), tr("No turn"), tr("Side by side, or in line.")},
        {new Example(sketch({"1.....", "3452..", "54.321"})), tr("One turn"), tr("Like an L.")},
        {new Example(sketch({"1...23", "452.45", "3....1"})), tr("Two turns"), tr("Like a Z or a U.")},
        {new Example(sketch({"213415", "456236", "738578"})), tr("Round the outside"),
         tr("Unless the border is closed.")},
        {new Example(sketch({"234525", "1.3451", "4....."})), tr("Too many turns"),
         tr("Clear the way first.")},
        {new Example(sketch({"21##13", "3.##.2", "4....4"})), tr("Walls"),
         tr("They never go. Link round them.")},
        {new Example(sketch({"2...3", "1...1", "34524"}, Gravity::Down)), tr("Gravity"),
         tr("On some boards, tiles slide into the gaps that a pair leaves."), 2},
    };
}

std::vector<HowToPlay::Lesson> HowToPlay::pieceLessons(const Rules& rules) {
    const LinkWords words(rules);
    QLabel* diagram = makeLabel();
    diagram->setPixmap(pieceIcon(rules.link.piece()).pixmap({156, 156}, diagram->devicePixelRatioF()));
    diagram->setAlignment(Qt::AlignCenter);
    std::vector<Lesson> lessons{{diagram, words.piece(), tr("How it moves.")}};
    const int most = std::min(rules.segments, 3);
    for (int moves = 1; moves <= most + (most == rules.segments ? 1 : 0); ++moves) {
        if (std::optional<Board> board = sketchFor(rules, moves)) {
            lessons.push_back({new Example(*std::move(board)), words.amount(moves),
                               moves > most ? tr("Too many. Clear the way first.")
                               : moves == 1 ? tr("From one twin to the other.")
                                            : tr("It stops only on empty cells.")});
        }
    }
    return lessons;
}

std::vector<HowToPlay::Lesson> HowToPlay::specialLessons() {
    constexpr Specials all{true, true, true};
    std::vector<Lesson> lessons;
    for (int kind = 0; kind < 3; ++kind) {
        Board board = sketch({"234523", "1....1", "45..67"});
        const Marks marks{kind == 0, kind == 2,
                          kind == 1 ? std::vector{board.lookFor("1")} : std::vector<Look>()};
        for (const Point cell : {Point{1, 1}, Point{6, 1}, Point{1, 3}}) {
            board.setMarks(cell, marks);
        }
        lessons.push_back({new Example(board), titlesOf(all).at(kind), PageWords::marksOf(all).at(kind)});
    }
    return lessons;
}

QLayout* HowToPlay::makeExamples(const std::vector<Lesson>& lessons) {
    const int columns = isScreenNarrow() ? 3 : 4;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    int place = 0;
    for (const auto& [picture, title, text, span] : lessons) {
        place += place % columns + span > columns ? columns - place % columns : 0;
        picture->setAccessibleName(title);
        QLayout* words = columnOf({makeLabel(title, {.bold = true, .wraps = true}),
                                   makeLabel(text, {.quiet = true, .wraps = true}), spareRoom},
                                  0);
        QLayout* cell = columnOf({picture, words}, 4);
        grid->addLayout(cell, place / columns, place % columns, 1, span);
        grid->setColumnStretch(place % columns, 1);
        place += span;
    }
    return grid;
}

QLayout* HowToPlay::makeKeys() {
    const std::vector<std::pair<QStringList, QString>> keys{
        {{tr("Arrows")}, tr("Move the cursor")},
        {{tr("Enter"), tr("Space")}, tr("Pick a tile")},
        {{nameOf(Qt::Key_Escape)}, tr("Deselect")},
        {{u"T"_s, tr("Right-click")}, tr("Light up twins")},
        {{u"H"_s}, tr("Hint")},
        {{u"S"_s}, tr("Shuffle")},
        {{u"C"_s}, tr("Coach")},
        {{u"B"_s}, tr("Back to the last winnable position")},
        {{u"P"_s}, tr("Pause")},
        {{nameOf(Qt::CTRL | Qt::Key_Z), nameOf(Qt::CTRL | Qt::SHIFT | Qt::Key_Z)}, tr("Undo, redo")},
        {{nameOf(Qt::Key_F2)}, tr("Deal again")},
        {{nameOf(Qt::CTRL | Qt::Key_1), u"2"_s, u"3"_s}, tr("Switch mode")},
    };
    const int rows = isScreenNarrow() ? 6 : 4;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    int place = 0;
    for (const auto& [names, action] : keys) {
        QBoxLayout* caps = rowOf({spareRoom}, 3);
        for (const QString& name : names) {
            caps->addWidget(new KeyCap(name));
        }
        const int column = place / rows * 2;
        grid->addLayout(caps, place % rows, column);
        grid->addWidget(makeLabel(action, {.wraps = true}), place++ % rows, column + 1);
        grid->setColumnStretch(column + 1, column == 2 ? 2 : 1);
    }
    return grid;
}

} // namespace linkleap
