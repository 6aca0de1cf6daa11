#pragma once

#include "designer/packs/level_model.h"

namespace linkleap {

/// The edits of a pack as a whole. Each is one undo step, and makes a single board the first level of a pack.
class PackEditing : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `owner`.
    PackEditing(DesignDocument& document, Background& background, QWidget* owner);

    LevelModel& levels() { return *levels_; }

    void beginPack();
    void addBlank();
    void addCopy();
    void addFromFiles();
    /// Asks how many, and deals them on the current level's shape.
    void addRising();
    void moveTo(int place);
    void remove();
    /// Every level must have been checked.
    void sortByDifficulty();
    void setLocked(bool isLocked);

signals:
    void noticed(const QString& text);
    void failed(const QString& text);

private:
    void change(const QString& description, const std::function<void(Design&)>& edit);
    void add(std::vector<Level> added, const QString& description);
    void dealRising(int count);

    DesignDocument& document_;
    Background& background_;
    QWidget* owner_;
    LevelModel* levels_;
    Question adding_;
};

} // namespace linkleap
