settings-title = Configurações
settings-switch =
    { $name ->
       *[sound] Som
        [haptics] Vibração
        [coach] Tutor
    }
# "Ligado" would not agree with "Vibração".
settings-switch-option =
    { $state ->
       *[on] Sim
        [off] Não
    }
settings-sound-about = Se você não ouvir nada, talvez o aparelho esteja no silencioso ou em uma ligação.
settings-coach-about = O tutor avisa na hora quando um movimento poderia ser melhor. Partidas com o tutor não valem estrelas.
settings-language = Idioma
settings-language-system = O mesmo do aparelho
settings-language-about = Todos os idiomas, menos o inglês, foram traduzidos por um modelo de IA.
settings-language-failed = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.
settings-theme = Tema
settings-theme-option =
    { $theme ->
       *[system] Sistema
        [light] Claro
        [dark] Escuro
    }
settings-motion = Animação
settings-motion-option =
    { $motion ->
       *[system] Sistema
        [full] Completa
        [reduced] Reduzida
    }
settings-wording = Mensagens
settings-wording-option =
    { $wording ->
       *[brief] Curtas
        [full] Detalhadas
    }
