#pragma once

#include "linkup/rules/board.h"

#include <QWidget>

#include <memory>

class QLabel;
class QListWidget;
class QSpinBox;
class QTabBar;

namespace linkleap {

/// Chooses what New Game deals: a size, one of the campaign's shapes, or one of the user's boards.
class ShapePicker : public QWidget {
    Q_OBJECT

public:
    explicit ShapePicker(const Board& initial, QWidget* parent = nullptr);

    const Board& shape() const { return shape_; }

signals:
    /// `bringsRules` is true for the user's own boards, whose rules are part of their design.
    void picked(bool bringsRules);
    void activated();

private:
    enum Tab : std::uint8_t { Sizes, Shapes, MyBoards };

    void fill();
    void addEntry(Board board, const QString& title);
    void addNextOfMyBoards(QStringList paths);
    void pickEntry(int row);
    void pickCustomSize();
    void showSize();

    Board shape_;
    std::vector<Board> entries_;
    QTabBar* tabs_;
    QListWidget* list_;
    QLabel* note_;
    QWidget* customSize_;
    QSpinBox* width_;
    QSpinBox* height_;
    /// The parent of the steps that are reading files, so that deleting it ends them.
    std::unique_ptr<QObject> loading_;
};

} // namespace linkleap
