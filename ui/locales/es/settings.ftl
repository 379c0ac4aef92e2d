settings-title = Ajustes
settings-switch =
    { $name ->
       *[sound] Sonido
        [haptics] Vibración
        [coach] Entrenador
    }
settings-switch-option =
    { $state ->
       *[on] Sí
        [off] No
    }
settings-sound-about = Si no oyes nada, puede que tu dispositivo esté en silencio o en una llamada.
settings-coach-about = El entrenador te avisa en cuanto haces un movimiento que podría ser mejor. Las partidas con entrenador no dan estrellas.
settings-language = Idioma
settings-language-system = El del dispositivo
settings-language-about = Salvo el inglés, todos los idiomas los tradujo un modelo de inteligencia artificial.
settings-language-failed = No se pudo cargar ese idioma. Revisa la conexión e inténtalo de nuevo.
settings-theme = Tema
settings-theme-option =
    { $theme ->
       *[system] Sistema
        [light] Claro
        [dark] Oscuro
    }
settings-motion = Animación
settings-motion-option =
    { $motion ->
       *[system] Sistema
        [full] Completa
        [reduced] Reducida
    }
settings-wording = Mensajes
settings-wording-option =
    { $wording ->
       *[brief] Breves
        [full] Completos
    }
