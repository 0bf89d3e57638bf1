# What the system uses of Foundry. foundry-names.test.ts fails on a member, hook or helper that is not here.
#
# Each name is in the community typings for 13.346 and 14.366 (with their `client-root` branch), and deprecated in
# neither, unless its entry says otherwise. `source` names maintained systems that use it: dnd5e 5.3.3 (V13 and V14),
# Draw Steel 0.9.2 (DS13) and 1.0 (DS14), and Crucible 0.10.2 (V14).
# A name that starts with a dot is in the same namespace as the name before it.

members:
  - names:
      [
        foundry.abstract.TypeDataModel,
        foundry.data.fields.ArrayField,
        .BooleanField,
        .HTMLField,
        .NumberField,
        .ObjectField,
        .SchemaField,
        .StringField,
      ]
    source: All
  - names: [foundry.data.operators.DataFieldOperator]
    source: V14's typings alone
  - names:
      [
        foundry.applications.api.ApplicationV2,
        .DialogV2,
        .HandlebarsApplicationMixin,
        foundry.applications.sheets.ActorSheetV2,
        foundry.applications.ux.TextEditor,
        foundry.applications.instances,
      ]
    source: All
  - names:
      [foundry.applications.apps.DocumentSheetConfig, foundry.applications.handlebars.renderTemplate, .loadTemplates]
    source: dnd5e, DS14, Crucible
  - names: [foundry.applications.sheets.ItemSheetV2, foundry.utils.escapeHTML, CONST.TOKEN_DISPLAY_MODES]
    source: Crucible
  - names:
      [
        foundry.utils.debounce,
        .deepClone,
        .expandObject,
        .flattenObject,
        .getProperty,
        .mergeObject,
        .randomID,
        .setProperty,
      ]
    source: dnd5e, Crucible
  - names:
      [
        game.actors,
        .clipboard,
        .combats,
        .folders,
        .i18n,
        .items,
        .journal,
        .macros,
        .messages,
        .modules,
        .packs,
        .release,
        .scenes,
        .settings,
        .system,
        .tables,
        .user,
        .users,
        .world,
      ]
    source: dnd5e
  - names: [foundry.utils.fromUuid, game.ready, game.time, ui.sidebar]
    source: Typings
  - names: [canvas.scene, .stage, canvas.level]
    note: The level is V14 alone.
    source: Typings; Crucible for level
  - names: [game.keybindings]
    source: dnd5e
  - names: [game.socket]
    source: Crucible
  - names: [ui.actors, .chat, .combat, .compendium, .controls, .notifications, canvas.interface, .ready, .tokens]
    source: dnd5e or Crucible
  - names:
      [
        CONFIG.Actor,
        .ChatMessage,
        .Combat,
        .Combatant,
        .Dice,
        .Item,
        .TextEditor,
        .Token,
        .sounds,
        .specialStatusEffects,
        .statusEffects,
      ]
    source: dnd5e
  - names: [CONST.DOCUMENT_OWNERSHIP_LEVELS, .SORT_INTEGER_DENSITY, .TEXT_ANCHOR_POINTS, .TOKEN_DISPOSITIONS]
    source: dnd5e
  - names: [game.dice3d, .healthEstimate, .itempiles]
    note: They are modules', and in no typings.
    source: Their sources

overrides:
  - of: TypeDataModel
    names: [migrateData, prepareBaseData, prepareDerivedData, _preCreate, _preUpdate, _preDelete, _onUpdate]
    source: dnd5e
  - of: Actor, Item
    names: [createDialog, getDefaultArtwork, modifyTokenAttribute, allApplicableEffects]
    source: dnd5e
  - of: Actor, Item, ChatMessage
    names: [migrateData]
    source: dnd5e, DS14
  - of: TokenDocument
    names: [_preCreate, getBarAttribute]
    source: dnd5e
  - of: ChatMessage
    names: [renderHTML]
    source: dnd5e, Crucible
  - of: Combat, Combatant
    names: [rollInitiative, _preCreate]
    source: dnd5e
  - of: Combat, Combatant, ChatMessage
    names: [_preDelete, _getInitiativeFormula, alias, export, visible]
    source: Typings
  - of: ChatMessage
    names: [deleteDocuments, _preDeleteOperation]
    note: The second cancels the whole deletion by returning false.
    source: Typings
  - of: Applications
    names:
      [
        _prepareContext,
        _configureRenderParts,
        _replaceHTML,
        _attachFrameListeners,
        _onFirstRender,
        _onClickAction,
        _onChangeForm,
        _onClose,
      ]
    source: dnd5e
  - of: Applications
    names: [render, _renderHTML, _preClose, _canDragDrop]
    source: Typings
  - of: Sheets
    names: [_toggleDisabled, _processFormData, _onDropActor, _onDropItem, _onDropFolder]
    source: dnd5e

hooks:
  - names: [init, i18nInit, setup, ready, chatMessage, hotbarDrop]
    source: dnd5e
  - names: [getSceneControlButtons, targetToken]
    source: Crucible
  - names: [dropCanvasData]
    note: It gives the point in the scene's pixels.
    source: pf2e
  - names: [renderChatMessageHTML, canvasReady, userConnected, preImportAdventure, importAdventure]
    source: Typings
  - names:
      [
        preCreateActor,
        createActor,
        preUpdateActor,
        updateActor,
        deleteActor,
        preCreateItem,
        createItem,
        preUpdateItem,
        preUpdateToken,
        updateItem,
        deleteItem,
        createChatMessage,
        preUpdateChatMessage,
        updateChatMessage,
        deleteChatMessage,
        createToken,
        updateToken,
        deleteToken,
        deleteScene,
        updateCombat,
        deleteCombat,
      ]
    source: The typings give their pattern
  - names:
      [
        preCreateRollTable,
        preCreateToken,
        updateScene,
        createCombat,
        preDeleteItem,
        createScene,
        preCreateActiveEffect,
        createActiveEffect,
        updateActiveEffect,
        deleteActiveEffect,
        createCombatant,
        updateCombatant,
        deleteCombatant,
        updateJournalEntry,
        deleteJournalEntry,
        updateJournalEntryPage,
        deleteJournalEntryPage,
        createFolder,
        updateFolder,
        deleteFolder,
        createUser,
        updateUser,
        deleteUser,
      ]
    source: The typings give their pattern
  - names: [renderApplicationV2, renderActorDirectory, renderCombatTracker, renderTokenHUD]
    source: dnd5e; the typings give their pattern
  - names: [diceSoNiceReady, diceSoNiceRollStart]
    note: They are in no typings.
    source: Crucible; DS13
  - names:
      [tokenActionHudCoreApiReady, dice-calculator.keymaps, item-piles-ready, babele.init, combat-tracker-dock-init]
    source: The modules' sources
  - names: [getHeaderControlsDocumentSheetV2, onClick]
    note: The second is a control's.
    source: V14's typings; modules
  - names: [renderCompendiumDirectory]
    source: Modules; the typings give its pattern
  - names: [flex-edge.renderCard]
    source: The API

templates:
  - kind: Helpers
    names: [localize, concat, ifThen, checked, disabled, selectOptions]
    source: dnd5e
  - kind: Helpers that the typings may lack
    names: [eq, ne, lt, gt, gte, not, and, or]
    source: dnd5e or DS14
  - kind: Classes that it styles
    names: [theme-light, theme-dark, window-content, inactive, editor-content, toggle]
    note: The last three are an editor's.
    source: dnd5e or Crucible
  - kind: Places where it draws
    names: [message-content, header-actions, combat-tracker-header, col right]
    note: The last is the token HUD's.
    source: dnd5e or Crucible, or assumed
  - kind: Markup that it reads
    names: [data-message-id, message-sender, data-slot, data-pack]
    note: The last two are the hotbar's and a pack's.
    source: dnd5e; modules
  - kind: Markup that Foundry acts on
    names: [prose-mirror, secret-block, draggable, data-item-id, data-tooltip, data-tooltip-text, editImage]
    source: DS14
